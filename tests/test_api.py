import ast
import subprocess
import sys
from pathlib import Path

import dicenight


def test_type_checkers_see_exactly_the_names_that_load():
    tree = ast.parse(Path(dicenight.__file__).read_text("utf-8"))
    typed = {
        node.asname
        for node in ast.walk(tree)
        if isinstance(node, ast.alias) and node.asname == node.name
    }
    assert typed == {name for name in dicenight.__all__ if getattr(dicenight, name)}


def test_playing_loads_no_other_package():
    script = (
        "import sys; before = set(sys.modules); from dicenight import Table, load;"
        "Table.new('octo', ['A']).play('roll'); print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"dicenight"}

"""The examples in the README and the manual run as written."""

import doctest
import re
import shlex
import shutil
import sys
from pathlib import Path

import click
import pytest

from dicenight import cli
from dicenight.server import database

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def each(pages):
    return pytest.mark.parametrize("page", list(pages), ids=lambda page: page.name)


def commands(page):
    """Each example's arguments, with its output where the page shows that."""
    lines = "".join(blocks(page, "sh")).splitlines()
    found = [(line, None) for line in lines if line.startswith("dicenight ")]
    found += [block.removeprefix("$ ").split("\n", 1) for block in blocks(page, "console")]
    return [(shlex.split(line, comments=True)[1:], output) for line, output in found]


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A folder with the examples, and the manual's own record as game.json."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    shutil.copytree(ROOT / "examples", "examples")
    Path("game.json").write_text(blocks(ROOT / "docs/record.md", "json")[0])


@each(page for page in PAGES if blocks(page, "pycon"))
def test_python_examples(page, clone, server, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    examples = "\n".join(blocks(page, "pycon")).replace("http://127.0.0.1:8105", server.url)
    test = doctest.DocTestParser().get_doctest(examples, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert attempted
    assert not failed


@each(filter(commands, PAGES))
def test_command_examples(page, clone, run, home):
    home.mkdir()
    database.open_as_owner(home).close()
    for arguments, output in commands(page):
        result = run(*arguments)
        assert result.status == 0, (arguments, result.err)
        assert output is None or result.out.split() == output.split()


@each(PAGES)
def test_commands_flags_and_make_targets_named_in_passing_exist(page):
    text, context = page.read_text("utf-8"), click.Context(cli.dicenight)
    for name, rest in re.findall(r"`dicenight ([a-z]+)([^`]*)`", text):
        parameters = cli.dicenight.get_command(context, name).get_params(context)
        assert set(re.findall(r"--[\w-]+", rest)) <= {o for p in parameters for o in p.opts}
    makefiles = (ROOT / "Makefile", ROOT / "pocket.mk")
    targets = re.findall(r"(?m)^([\w-]+):", "".join(p.read_text("utf-8") for p in makefiles))
    assert set(re.findall(r"(?m)(?:^|`)make ([\w-]+)(?=`| +#| ARGS)", text)) <= set(targets)


@each(PAGES)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_error_codes_that_the_manual_names_are_still_in_use():
    rows = re.findall(r"(?m)^\| [45]\d\d.*", (ROOT / "docs/api.md").read_text("utf-8"))
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("src/**/*.py"))
    codes = re.findall(r"`(\w+)`", "".join(rows))
    assert len(codes) > 30
    assert set(codes) - set(re.findall(r'(?:message|counted)\(\s*"(\w+)"', source)) == set()


def test_the_manuals_rules_are_those_that_the_command_prints(run):
    manual = (ROOT / "docs/rules.md").read_text("utf-8")
    assert manual[manual.index("## ") :].replace("#", "").split() == run("rules").out.split()

"""Runs in the trimmed Python, so that a module trimmed by mistake stops the build."""

import codecs
import json
import sys
from importlib import import_module
from pkgutil import walk_packages

import dicenight
from dicenight.table.catalogue import catalogue

SHIPPED = {*sys.stdlib_module_names, "dicenight", "numpy"}


def check() -> str:
    """Returns the catalogue, as JSON."""
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le", "cp1252"):
        codecs.lookup(encoding)
    for part in ("fft", "linalg", "ma", "random"):
        import_module(f"numpy.{part}")
    for module in walk_packages(dicenight.__path__, "dicenight."):
        try:
            import_module(module.name)
        except ModuleNotFoundError as error:
            if str(error.name).partition(".")[0] in SHIPPED or ".pocket." in module.name:
                raise
    return json.dumps(catalogue())

"""`python -m benchmarks [NAME ...]` runs the named benchmarks, or all of them."""

import importlib
import sys

from benchmarks.measure import machine

NAMES = (
    "playouts",
    "startup",
    "replay",
    "odds",
    "estimate",
    "bots",
    "crash",
    "long_game",
    "load",
    "capacity",
    "page",
    "pocket",
    "album",
    "environment",
)

chosen = sys.argv[1:] or NAMES
if unknown := [name for name in chosen if name not in NAMES]:
    sys.exit(f"No benchmark is called {unknown[0]}. Choose from: {', '.join(NAMES)}")
print(machine())
for name in chosen:
    print(f"\n== {name}")
    importlib.import_module(f"benchmarks.{name}").main()

"""CSV files that a spreadsheet opens as they were meant."""

import csv
import io
from collections.abc import Iterable, Sequence

from dicenight.wire import TypedDict

# Significant digits, so that a long shot is not written as 0.
_DIGITS = 12


class Spreadsheet(TypedDict):
    file_name: str
    text: str


def spreadsheet(name: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> Spreadsheet:
    # Excel needs the byte-order mark to read UTF-8.
    text = io.StringIO()
    text.write("\ufeff")
    # Quoting all text keeps a semicolon in a name from starting a new cell.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_tidied(cell) for cell in row] for row in (heads, *rows))
    return {"file_name": f"{name}.csv", "text": text.getvalue()}


def _tidied(cell: object) -> object:
    if isinstance(cell, float):
        return float(f"{cell:.{_DIGITS}g}")
    # A spreadsheet would run text that starts like a formula.
    formula = isinstance(cell, str) and cell.lstrip()[:1] in tuple("=+-@\uff1d\uff0b\uff0d\uff20")
    return f"'{cell}" if formula else cell

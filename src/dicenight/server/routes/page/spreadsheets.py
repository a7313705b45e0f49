"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any

from fastapi import Response

CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}
_DECIMALS = 8


def csv_reply(name: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> Response:
    text = io.StringIO()
    # Quoting all text keeps a semicolon in a name from starting a new cell.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_tidied(cell) for cell in row] for row in (heads, *rows))
    attachment = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    # Excel needs the byte-order mark to read UTF-8.
    return Response(text.getvalue().encode("utf-8-sig"), media_type="text/csv", headers=attachment)


def _tidied(cell: object) -> object:
    if isinstance(cell, float):
        return round(cell, _DECIMALS)
    # A spreadsheet would run text that starts like a formula.
    formula = isinstance(cell, str) and cell.lstrip()[:1] in tuple("=+-@\uff1d\uff0b\uff0d\uff20")
    return f"'{cell}" if formula else cell

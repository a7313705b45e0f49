"""A spreadsheet as a download."""

from typing import Any

from fastapi import Response

from dicenight.analysis.spreadsheets import Spreadsheet

CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}


def csv_reply(sheet: Spreadsheet) -> Response:
    attachment = {"Content-Disposition": f'attachment; filename="{sheet["file_name"]}"'}
    return Response(sheet["text"], media_type="text/csv", headers=attachment)

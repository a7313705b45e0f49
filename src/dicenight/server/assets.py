"""The page's files, served as they are: there is no build."""

import hashlib
import mimetypes
import os
from functools import lru_cache
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parents[1] / "page"


class PageFiles(StaticFiles):
    """A cached file is judged by its contents: some installers give every release the same date."""

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        tag = _tag(Path(full_path), stat_result.st_ctime_ns, stat_result.st_mtime_ns)
        response = FileResponse(full_path, status_code, {"etag": tag}, stat_result=stat_result)
        if tag in Headers(scope=scope).get("if-none-match", ""):
            return NotModifiedResponse(response.headers)
        return response


@lru_cache(1000)
def _tag(path: Path, *_changed_at: int) -> str:
    return f'"{hashlib.sha256(path.read_bytes()).hexdigest()[:32]}"'


def add_page(app: FastAPI) -> None:
    # Windows takes these from its registry, where other programs leave wrong ones.
    for kind, suffix in (
        ("text/javascript", ".js"),
        ("text/css", ".css"),
        ("image/svg+xml", ".svg"),
    ):
        mimetypes.add_type(kind, suffix)

    @app.get("/", include_in_schema=False)
    async def index() -> FileResponse:
        return FileResponse(STATIC / "index.html", media_type="text/html")

    app.mount("/static", GZipMiddleware(PageFiles(directory=STATIC)))

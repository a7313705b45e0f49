"""Every refusal as JSON, with its cause in plain words."""

from http import HTTPStatus

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from dicenight.games.errors import DiceNightError, quote
from dicenight.server.errors import RefusedError

REFUSALS = (RefusedError, DiceNightError, RequestValidationError, HTTPException, ClientDisconnect)
_NOT_JSON = "the body must be a JSON object, sent as application/json"


async def as_json(request: Request, error: Exception) -> JSONResponse:
    status: int = HTTPStatus.UNPROCESSABLE_ENTITY
    cause, headers = str(error), {}
    match error:
        case RefusedError():
            status = error.status
        case RequestValidationError():
            cause = _first_problem(error)
        case HTTPException(status_code=HTTPStatus.BAD_REQUEST):
            cause = _NOT_JSON  # Which bodies FastAPI gives up on depends on the version of Python.
        case HTTPException():
            status, cause = error.status_code, _uncapitalised(error.detail)
            headers = dict(error.headers or {})
    if status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        headers["Retry-After"] = "10"
    return JSONResponse({"error": cause}, status, headers)


def _first_problem(error: RequestValidationError) -> str:
    problem = error.errors()[0]
    _, *place = problem["loc"]
    if problem["type"] == "extra_forbidden":
        return f"unknown key {quote(place[-1])}"
    if problem["type"] in ("int_parsing", "int_type") and place:
        return f"{'.'.join(map(str, place))} must be a whole number"
    if problem["type"] == "json_invalid" or not place:
        return _NOT_JSON
    return f"{'.'.join(map(str, place))}: {_uncapitalised(problem['msg'])}"


def _uncapitalised(text: str) -> str:
    return text.lower() if text.istitle() else text[:1].lower() + text[1:]

"""A request that is refused, with its HTTP status and a cause that a player can read."""

from http import HTTPStatus


class RefusedError(Exception):
    def __init__(self, status: HTTPStatus, cause: str) -> None:
        super().__init__(cause)
        self.status = status


class NoSuchTableError(RefusedError):
    def __init__(self) -> None:
        super().__init__(HTTPStatus.NOT_FOUND, "there is no such table: it may have been deleted")


def forbidden(cause: str) -> RefusedError:
    return RefusedError(HTTPStatus.FORBIDDEN, cause)


def conflict(cause: str) -> RefusedError:
    return RefusedError(HTTPStatus.CONFLICT, cause)


def too_many(cause: str) -> RefusedError:
    return RefusedError(HTTPStatus.TOO_MANY_REQUESTS, cause)

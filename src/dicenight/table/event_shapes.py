"""Events as a view shows them: the fields of the library's event, and its name as `type`."""

import re
from collections.abc import Callable
from dataclasses import fields
from typing import Annotated, Any, Literal, get_args

from dicenight.games.events import Changed, Event
from dicenight.wire import TypedDict

_TYPES = {kind: re.sub(r"\B([A-Z])", r"_\1", kind.__name__).lower() for kind in get_args(Event)}


def event_view(event: Event) -> "EventView":
    if isinstance(event, Changed):
        return {"type": _TYPES[Changed], "change": str(event.change)}
    return {"type": _TYPES[type(event)]} | {n: getattr(event, n) for n in event.__match_args__}


class _NamedUnion:
    """Puts the union in the schema under one name, with the `type` that all its members have."""

    def __get_pydantic_core_schema__(self, _: object, build: Callable[[object], Any]) -> Any:
        choices = {name: build(_shape(kind)) for kind, name in _TYPES.items()}
        union = {"type": "tagged-union", "choices": choices, "discriminator": "type"}
        shared = {"properties": {"type": {"type": "string"}}, "required": ["type"]}
        return union | {"ref": "EventView", "metadata": {"pydantic_js_updates": shared}}


def _shape(kind: Any) -> Any:
    own = {"change": str} if kind is Changed else {f.name: f.type for f in fields(kind)}
    declare: Any = TypedDict
    return declare(f"{kind.__name__}Event", {"type": Literal[_TYPES[kind]], **own})


EventView = Annotated[dict[str, Any], _NamedUnion()]

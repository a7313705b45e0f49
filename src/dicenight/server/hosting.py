"""All that a served table stores besides its moves: the set-up, and who may do what."""

import json
from dataclasses import dataclass, fields, replace
from http import HTTPStatus

from dicenight.record import Player, Record
from dicenight.record.format import from_json, to_json
from dicenight.server import codes
from dicenight.server.errors import RefusedError, conflict, forbidden

USUAL_PACE = 1.5


@dataclass(frozen=True)
class Hosting:
    """Devices are numbered, so that a view can say who holds a seat without showing a token.

    `devices` maps each token's hash to its number, and `owners` has a number for each claimed seat.
    A table's revision is `changes` plus its moves, so that a move needs only its own row saved.
    """

    id: str
    code: str
    setup: Record
    secret: str
    devices: dict[str, int]
    owners: tuple[int | None, ...]
    host: int = 0
    last_device: int = 0
    changes: int = 0
    from_roll: int = 0
    started: bool = True
    hints: bool = True
    pace: float = USUAL_PACE
    rematch: str | None = None

    @classmethod
    def new(cls, setup: Record, token: str) -> "Hosting":
        return cls(
            id=codes.new_id(),
            code=codes.new_code(codes.TABLE_CODE),
            setup=setup,
            secret=codes.new_seed(),
            devices={codes.hashed(token): 0},
            owners=(None,) * len(setup.players),
        )

    @classmethod
    def loads(cls, text: str) -> "Hosting":
        stored = json.loads(text)
        return cls(
            **stored | {"setup": from_json(stored["setup"]), "owners": tuple(stored["owners"])}
        )

    def dumps(self) -> str:
        stored = {field.name: getattr(self, field.name) for field in fields(self)}
        return json.dumps(stored | {"setup": to_json(self.setup)})

    def for_rematch(self) -> "Hosting":
        """The same people and tokens, with new dice."""
        return replace(
            self,
            id=codes.new_id(),
            code=codes.new_code(codes.TABLE_CODE),
            secret=codes.new_seed(),
            setup=replace(self.setup, dice=self.setup.dice or "app", proof=None),
            changes=0,
            from_roll=0,
            rematch=None,
        )

    def device_of(self, token: str | None) -> int | None:
        return None if token is None else self.devices.get(codes.hashed(token))

    def require_device(self, token: str | None) -> int:
        device = self.device_of(token)
        if device is None:
            cause = "this token has no place at this table" if token else "this needs a token"
            raise RefusedError(HTTPStatus.UNAUTHORIZED, cause)
        return device

    def require_host(self, token: str | None) -> None:
        if self.require_device(token) != self.host:
            raise forbidden("only the host can do that")

    def require_owner_or_host(self, token: str | None, seat: int) -> None:
        device = self.require_device(token)
        if device not in (self.owners[self.existing(seat)], self.host):
            raise forbidden("that is another player's seat")

    def player_of(self, seat: int) -> int:
        """The device that plays this seat, or throws real dice for its bot."""
        owner = self.owners[seat]
        return self.host if owner is None else owner

    def existing(self, seat: int) -> int:
        if not 0 <= seat < len(self.owners):
            raise RefusedError(HTTPStatus.NOT_FOUND, f"there is no seat {seat} at this table")
        return seat

    def with_device(self, token: str) -> "Hosting":
        """This token as the newest device."""
        number = self.last_device + 1
        return replace(
            self, devices=self.devices | {codes.hashed(token): number}, last_device=number
        )

    def with_host(self, token: str) -> "Hosting":
        """The old host's token stops working, and its seats go to the new one."""
        joined = self.with_device(token)
        owners = tuple(joined.last_device if owner == self.host else owner for owner in self.owners)
        return replace(joined, host=joined.last_device)._with_owners(owners)

    def with_claim(self, seat: int, device: int) -> "Hosting":
        if self.setup.players[self.existing(seat)].bot:
            raise conflict("the computer plays that seat")
        if self.owners[seat] not in (None, device):
            raise conflict("someone else has taken that seat")
        return self.with_owner(seat, device)

    def with_owner(self, seat: int, device: int | None) -> "Hosting":
        return self._with_owners((*self.owners[:seat], device, *self.owners[seat + 1 :]))

    def with_player(self, seat: int, player: Player) -> "Hosting":
        """Change a seat's player, or add one after the last seat."""
        players = (*self.setup.players[:seat], player, *self.setup.players[seat + 1 :])
        owner = None if player.bot or seat == len(self.owners) else self.owners[seat]
        return replace(self, setup=replace(self.setup, players=players)).with_owner(seat, owner)

    def without_seat(self, seat: int) -> "Hosting":
        players, first = self.setup.players, self.setup.first
        first = None if first is None or first == seat else first - (first > seat)
        setup = replace(self.setup, players=(*players[:seat], *players[seat + 1 :]), first=first)
        return replace(self, setup=setup)._with_owners(
            (*self.owners[:seat], *self.owners[seat + 1 :])
        )

    def _with_owners(self, owners: tuple[int | None, ...]) -> "Hosting":
        """A device left with no seat is forgotten."""
        devices = {hashed: n for hashed, n in self.devices.items() if n == self.host or n in owners}
        return replace(self, owners=owners, devices=devices)

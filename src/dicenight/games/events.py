"""What a move did, in the order that a view should tell it."""

from dataclasses import dataclass

from dicenight.games.moves import Change, Faces


@dataclass(frozen=True, slots=True)
class OpeningRolled:
    seat: int
    faces: Faces


@dataclass(frozen=True, slots=True)
class OpeningTied:
    """These seats share the highest opening roll, and roll again."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Started:
    """The opening is settled: `seat` starts. Only Octo has a scorekeeper."""

    seat: int
    scorekeeper: int | None = None


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: int
    faces: Faces


@dataclass(frozen=True, slots=True)
class SetAside:
    seat: int
    face: int
    count: int


@dataclass(frozen=True, slots=True)
class Blank:
    """One-O-Five: no die showed `face`. With `again`, the player keeps rolling."""

    seat: int
    face: int
    again: bool


@dataclass(frozen=True, slots=True)
class Completed:
    """One-O-Five: all `count` dice show `face`, which makes `pips`."""

    seat: int
    face: int
    count: int
    pips: int


@dataclass(frozen=True, slots=True)
class ExtraRoll:
    """One-O-Five: the player rolls at once for `face`."""

    seat: int
    face: int


@dataclass(frozen=True, slots=True)
class Finished:
    """One-O-Five: a player after the winner has completed the last number."""

    seat: int
    place: int


@dataclass(frozen=True, slots=True)
class Changed:
    """One-O-Five: an option was set in mid-game."""

    change: Change


@dataclass(frozen=True, slots=True)
class Busted:
    """Octo: the turn scores nothing, and the `lost` pips set aside with it."""

    seat: int
    lost: int


@dataclass(frozen=True, slots=True)
class Scored:
    """Octo: the turn banked `points`. It is `forced` if nothing was left to roll for."""

    seat: int
    points: int
    total: int
    forced: bool = False


@dataclass(frozen=True, slots=True)
class Won:
    """Several seats are joint winners."""

    seats: tuple[int, ...]


SeatEvent = (
    OpeningRolled
    | Started
    | Rolled
    | SetAside
    | Blank
    | Completed
    | ExtraRoll
    | Finished
    | Busted
    | Scored
)
Event = SeatEvent | OpeningTied | Changed | Won
Events = tuple[Event, ...]

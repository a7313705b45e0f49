"""What the public API takes and gives. `/openapi.json` is made from these."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from dicenight.games.checks import MAX_PLAYERS
from dicenight.games.moves import MAX_MOVE_LENGTH
from dicenight.games.octo import MAX_ROUNDS
from dicenight.games.one_o_five import MAX_DICE
from dicenight.record.model import ANIMALS, BOTS, COLOURS, MAX_NAME, Proof
from dicenight.table.tabletop import Showing
from dicenight.server.hosting import USUAL_PACE
from dicenight.server.limits import MAX_PACE

Pace = Annotated[float, Field(ge=0, le=MAX_PACE, description="Seconds between a bot's moves.")]
MoveText = Annotated[str, Field(max_length=MAX_MOVE_LENGTH, examples=["roll", "keep 55", "stop"])]
Seat = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]

# A field that only the page uses is left out of the promise to scripts.
_PRIVATE = Field(description="Private: it may change.", json_schema_extra={"x-private": True})


class Request(BaseModel):
    """These check the shape. The record's own classes check the meaning, for every front end."""

    model_config = ConfigDict(extra="forbid", strict=True)


class RulesIn(Request):
    rounds: int | None = Field(None, ge=1, le=MAX_ROUNDS)
    rotate_start: bool | None = None
    up_to: int | None = Field(None, ge=1, le=6)
    extra_roll: bool | None = None
    play_on: bool | None = None


class PlayerIn(Request):
    name: str | None = Field(None, max_length=MAX_NAME)
    bot: str | None = Field(None, examples=list(BOTS))
    animal: str | None = Field(None, examples=list(ANIMALS))
    colour: str | None = Field(None, examples=list(COLOURS))
    dice: int | None = Field(None, ge=1, le=MAX_DICE)
    keep_rolling: bool | None = None


class Setup(Request):
    game: str = Field(examples=["octo", "one-o-five"])
    players: list[PlayerIn] = Field(min_length=1, max_length=MAX_PLAYERS)
    rules: RulesIn | None = None
    first: Seat | None = None


class NewTable(Setup):
    dice: Literal["app", "real"] = "app"
    hints: bool = True
    pace: Pace = USUAL_PACE
    gather: bool = Field(False, description="Let players join, and wait for the host to start.")


class Settings(Request):
    pace: Pace


class Revision(Request):
    revision: int = Field(description="The revision of the view that this answers.")


class MoveIn(Revision):
    move: MoveText
    next: MoveText | None = Field(None, description="After a keep: 'roll' or 'stop', made with it.")
    hold: bool = Field(False, description="After this roll, hold the table until it is let go.")


class Code(Request):
    code: str = Field(max_length=40)


class Problem(BaseModel):
    error: str


class TableId(BaseModel):
    id: str


class Pass(TableId):
    """`device` is how views name the holder of `token`."""

    token: str
    device: int
    revision: int


class SeatPass(Pass):
    seat: int


class PlayerView(BaseModel):
    name: str
    label: Annotated[str, _PRIVATE]
    animal: str
    colour: str
    bot: str | None
    device: int | None = Field(description="Who has claimed the seat. The host plays the rest.")
    connected: bool
    total: int | None = None
    scores: list[int] | None = None
    number: int | None = None
    aside: int | None = None
    dice: int | None = None
    keep_rolling: bool | None = None


class Option(BaseModel):
    move: str
    face: int | None = None
    count: int | None = None
    banks: int | None = Field(None, description="The turn's score on stopping after this keep.")
    next: list[str] | None = Field(None, description="What may follow. Empty if the turn ends.")


class EventView(BaseModel):
    """The other fields are those of the library's event of this name."""

    model_config = ConfigDict(extra="allow")
    type: str = Field(examples=["rolled", "set_aside", "busted"])


class TabletopView(BaseModel):
    showing: Showing
    seat: int
    aside: list[int]
    rolled: list[int]
    unrolled: int
    wanted: int | None


class UndoView(BaseModel):
    move: str
    seat: int | None


class RaceView(BaseModel):
    up_to: int
    extra_roll: bool
    play_on: bool
    mid_turn: Literal["extra_roll", "keep_rolling"] | None
    changes: list[str]


class OctoView(BaseModel):
    round: int
    rounds: int
    rotate_start: bool
    scorekeeper: int | None
    points: int
    closed: list[int]
    to_lead: Annotated[int | None, _PRIVATE]


class View(BaseModel):
    id: str
    code: str
    revision: int
    game: str
    over: bool
    to_move: int | None
    places: list[int | None]
    players: list[PlayerView]
    started: bool
    dice: Literal["app", "real"]
    hints: bool
    pace: float
    host: int
    watchers: int
    held: int | None = Field(description="The seat that holds the table.")
    throw_for_bot: bool = Field(description="A bot waits for the host to throw real dice for it.")
    rematch: str | None = Field(description="The next table, where every token here works too.")
    proof: Proof | None
    opening: bool
    opening_totals: Annotated[list[int | None], _PRIVATE]
    dice_to_roll: int
    tabletop: Annotated[TabletopView, _PRIVATE]
    events: list[EventView] = Field(description="What this revision's move did.")
    undone: str | None = Field(description="The move that this revision took back.")
    legal: list[Option]
    short_entries: list[str]
    undo: UndoView | None
    race: RaceView | None
    octo: OctoView | None


class RecordOut(BaseModel):
    model_config = ConfigDict(extra="allow")
    format: int
    game: str
    moves: list[str]


class ChoiceOut(BaseModel):
    cost: float = Field(description="The win chance that it gives up.")
    move: str
    win: float
    points: float
    bust: float


class OddsOut(BaseModel):
    """As `dicenight odds --json`."""

    model_config = ConfigDict(extra="allow")
    revision: int
    exact: bool
    win: list[float]


class HintOut(BaseModel):
    revision: int
    exact: bool
    reason: str
    choices: list[ChoiceOut]


class ReviewOut(BaseModel):
    """As `dicenight review --json`."""

    model_config = ConfigDict(extra="allow")
    revision: int
    exact: bool
    players: list[dict[str, float]]

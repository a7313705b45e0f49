"""What the page's own routes take and give."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from dicenight.server.schemas import ChoiceOut, Seat, Setup

MAX_SEED = 2**32


class RaceWish(Setup):
    favour: Seat | None = Field(None, description="Who should win more often. Else an even race.")
    chance: float = Field(2 / 3, gt=0, lt=1)
    minutes: float | None = Field(None, gt=0)


class PositionQuery(BaseModel):
    """Seat 0 started. A round or mover left out is the one that fits the totals best."""

    model_config = ConfigDict(extra="forbid")
    totals: str = Field("0,0", max_length=200)
    aside: str = Field("", max_length=40)
    rolled: str = Field("", max_length=40)
    mover: int | None = None
    round: int | None = None
    rounds: int | None = None
    rotate_start: bool = False


class LabQuery(BaseModel):
    """Each exhibit has only some of the sliders. Its reply gives their ranges."""

    model_config = ConfigDict(extra="forbid")
    trials: int = 0
    seed: int = Field(0, ge=0, lt=MAX_SEED)
    dice: int | None = None
    players: int | None = None
    left: int | None = None
    closed: int | None = None


class Server(BaseModel):
    address: str | None = Field(description="Where other devices can reach this server, if at all.")


class RaceOut(BaseModel):
    """A One-O-Five set-up, with its odds."""

    dice: list[int]
    keep_rolling: list[bool]
    up_to: int
    first: int | None
    win: list[float]
    minutes: float


class FairRaceOut(BaseModel):
    given: RaceOut
    suggested: RaceOut


class PositionOut(BaseModel):
    """`position` has the fields of the query that finds it again."""

    position: dict[str, Any]
    exact: bool
    win: list[float]
    left: int = Field(description="The dice to roll next.")
    waiting: list[int] = Field(description="The seats yet to play in this round.")
    reason: str | None
    legal: list[str]
    choices: list[ChoiceOut]
    obvious: str | None = Field(None, description="In a puzzle, the tempting mistake.")


class SliderOut(BaseModel):
    name: str
    least: int
    most: int
    value: int


class ExhibitOut(BaseModel):
    """`exact` and `measured` have a value for each label. `course` is the running answer."""

    sliders: list[SliderOut]
    unit: Literal["chance", "rolls"]
    answer_unit: Literal["chance", "rolls", "rounds"]
    outcome: str = Field(description="What the labels are.")
    labels: list[str]
    exact: list[float]
    answer: float
    trials: int
    most_trials: int
    measured: list[float]
    course: list[tuple[int, float]]
    last_throw: list[int]

"""The checks that both games make."""

from dicenight.games import words
from dicenight.games.errors import IllegalMoveError, SetupError, require_between
from dicenight.games.moves import FACES, Faces, Roll, Throw

MAX_PLAYERS = 32
GAME_OVER = "the game is over"

_ON_A_DIE = frozenset(FACES)


def check_seats(players: int, first: int | None) -> None:
    if type(players) is not int or not 1 <= players <= MAX_PLAYERS:
        raise SetupError(f"a game has 1 to {MAX_PLAYERS} players, not {players}")
    if first is not None:
        require_between("first (a seat, counted from 0)", first, 0, players - 1)


def faces_of(roll: Roll | Throw, dice: int) -> Faces:
    """The faces of `roll`, which must be of that many dice."""
    if isinstance(roll, Throw):
        raise IllegalMoveError(needs_faces(dice))
    faces = roll.faces
    if len(faces) != dice:
        raise IllegalMoveError(f"this roll takes {words.dice(dice)}, not {len(faces)}")
    if not _ON_A_DIE.issuperset(faces):
        raise IllegalMoveError("a die shows 1 to 6")
    return faces


def needs_faces(dice: int) -> str:
    return f"this roll needs the faces that came up, on {words.dice(dice)}"

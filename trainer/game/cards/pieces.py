"""What a side holds, the track it moves on, and what both are worth."""

from enum import StrEnum

from trainer.game.value import Value

LAP = 60
SURPRISE_SQUARES = frozenset(range(3, LAP + 1, 3))
TRACK_POINTS = 5


class Costume(StrEnum):
    """The stock holds one of each. The value is the theme whose words earn a point more."""

    VET = "animals"
    CHEF = "food"
    PILOT = "vehicles"
    GARDENER = "plants"
    EXPLORER = "nature"
    DOCTOR = "body"
    TAILOR = "clothes"
    BUILDER = "tools"
    MUSICIAN = "music"
    ATHLETE = "sports"
    CLOWN = "toys"
    TEACHER = "school"
    ROBOT = "technology"
    DECORATOR = "home"

    @property
    def theme(self) -> str:
        return self.value


class Pieces(Value):
    """`square` counts from the start, 0, and goes on past the end of a lap."""

    square: int = 0
    treats: int = 0
    tricks: int = 0
    masks: int = 0
    costume: Costume | None = None


def square_on_lap(square: int) -> int:
    """The number printed under a pawn: 0 at the start, then 1 to `LAP` on every lap."""
    return (square - 1) % LAP + 1 if square else 0


def is_surprise_square(square: int) -> bool:
    return square_on_lap(square) in SURPRISE_SQUARES


def place_on_board(square: int, columns: int) -> tuple[int, int]:
    """The row and column of a square, on a track that winds down from a start on a row of its own."""
    if not square:
        return 0, 0
    row, along = divmod(square_on_lap(square) - 1, columns)
    return row + 1, columns - 1 - along if row % 2 else along

"""Bodies for the emoji that are only a head, or only a head and shoulders."""

from tools.boards.scene import Scene
from trainer.boards.engine.paint import BLUE, NAVY, PATTERN_WORDS, Texture
from trainer.boards.engine.shapes import Art, Point, shadow
from trainer.boards.kit.bodies import SKINS, Legs, body, hands_of, lower_body

_HOLDING_A_TOOL = (
    "farmer",
    "cook",
    "mechanic",
    "scientist",
    "singer",
    "judge",
    "factory-worker",
    "detective",
    "mage",
)
_BOTH_HANDS_SHOWN = ("artist", "juggling", "shrugging", "gesturing", "feeding")


def figure(
    scene: Scene,
    head: str,
    x: float,
    y: float,
    height: float,
    *,
    top: str = BLUE,
    bottom: str = NAVY,
    legs: Legs = "trousers",
    arms: tuple[float, float] = (15, 15),
    stride: float = 0,
    pattern: Texture | None = None,
    sitting: bool = False,
    skin: str = "",
    also: str = "",
) -> tuple[Point, Point]:
    """Stand a head (of a person or an animal) on a body. Returns its two hands, left of the picture first.

    An arm hangs down at 0 degrees, points out at 90 and waves at 130; below 0 it crosses the chest.
    When sitting, y is the seat, and the legs dangle below it.
    """
    scale, skin = height / 200, skin or _skin(head)
    drawn = body(
        skin, top=top, bottom=bottom, legs=legs, arms=arms, stride=stride, pattern=pattern, sitting=sitting
    )
    y += 54 * scale if sitting else 0
    scene.add(
        ((Art() if sitting else shadow(0, 0, 76)) + drawn.named(PATTERN_WORDS.get(pattern, ""))).at(
            x, y, scale
        )
    )
    scene.put(head, x, y - 160 * scale, 80 * scale, also=also)
    left, right = ((x + dx * scale, y + dy * scale) for dx, dy in hands_of(arms))
    return left, right


def worker(
    scene: Scene,
    bust: str,
    x: float,
    y: float,
    height: float,
    *,
    bottom: str = NAVY,
    legs: Legs = "trousers",
    flip: bool = False,
    stride: float = 0,
    also: str = "",
) -> None:
    """Stand a head-and-shoulders emoji (a farmer, a cook, a princess) on legs."""
    scale, skin, holding = height / 200, _skin(bust), any(job in bust for job in _HOLDING_A_TOOL)
    sides = [-1] if holding or "tipping" in bust else [1] if "raising" in bust else [-1, 1]
    shown = any(job in bust for job in _BOTH_HANDS_SHOWN)
    drawn = lower_body(skin, bottom, () if shown else sides, legs, stride)
    scene.add((shadow(0, 0, 90) + drawn).at(x, y, scale, flip=flip))
    aside = (4 if holding else 0) * (-scale if flip else scale)
    scene.stand(bust, x + aside, y - 70 * scale, 130 * scale, flip=flip, shadow=False, also=also)


def _skin(name: str) -> str:
    return next((colour for tone, colour in SKINS.items() if name.endswith(f"-{tone}")), "#ffc83d")

"""The collection along the back wall, and the dinosaur."""

from tools.boards.scene import Scene
from tools.boards.scenes.attic import drawings
from trainer.boards.engine.paint import CREAM, PALE_WOOD, WHITE, WOOD, YELLOW
from trainer.boards.engine.shapes import glow, rect
from trainer.boards.kit.buildings import sign
from trainer.boards.kit.furniture import frame, grandfather_clock, round_rug
from trainer.boards.kit.props import cupboard, ladder


def draw(s: Scene) -> None:
    for story in (_cabinet, _knight, _natural_history, _dinosaur):
        story(s)


def _cabinet(s: Scene) -> None:
    s.add(cupboard(250, 1056, 460, 400, WOOD, 4, "cabinet, ~bookcase, display case, collection"))
    for n in range(4):
        s.draw(
            "shelf",
            rect(32, 660 + n * 100, 436, 84, ("#d9b98c", "#fff1d0")),
            glow(250, 664 + n * 100, 220, 50, WHITE, 0.5),
        )
    s.row("spiral-shell:58, coral:76, oyster:64, jellyfish:70, lobster:76", 36, 464, 744, 70)
    s.row("compass:64, hourglass-done:76, crystal-ball:72, alembic:70, balance-scale:78", 36, 464, 844, 70)
    s.row("nesting-dolls:76, diya-lamp:62, folding-hand-fan:72, teapot:76, abacus:68", 36, 464, 944, 70)
    s.row("camera:68, telephone:72, radio:74, floppy-disk:58, microscope:76", 36, 464, 1044, 70)


def _knight(s: Scene) -> None:
    """The armour has picked a rose, and the mummy is having tea."""
    s.add(grandfather_clock(556, 1044, 370), drawings.armour(706, 1066))
    s.put("rose", 790, 792, 84, turn=12)
    s.put("shield", 650, 930, 96)
    s.add(drawings.mummy(2300, 1070))
    s.stand("teacup-without-handle", 2204, 872, 66, shadow=False)


def _natural_history(s: Scene) -> None:
    s.add(frame(2040, 712, 290, 84, CREAM, WOOD, "picture frame, display case"))
    for n, name in enumerate(("butterfly", "beetle", "scorpion", "lady-beetle")):
        s.put(name, 1934 + n * 71, 712, 62)
    s.add(ladder((1690, 1040), (1690, 590), 60, PALE_WOOD))
    s.put("postal-horn", 1800, 700, 92)
    s.add(round_rug(1940, 1056, 220, 34, WHITE, "#cfe6f8").named("ice"))
    s.stand("mammoth", 1910, 1070, 300, also="trunk/animals")
    s.stand("front-facing-baby-chick", 1990, 834, 60, shadow=False)

    s.stand("moai", 2130, 1070, 160)


def _dinosaur(s: Scene) -> None:
    """The dog is off with a shin bone, and a crutch has taken its place."""
    s.add(drawings.stage(1220, 1120, 700))
    s.stand("crutch", 1296, 1080, 150, turn=-45)
    s.add(drawings.dinosaur(1230, 1086))
    s.stand("parrot", 1360, 782, 96)
    s.stand("nest-with-eggs", 1030, 1106, 96, shadow=False)
    s.stand("palm-tree", 1480, 1094, 190)
    s.stand("volcano", 1396, 1108, 96)
    s.add(drawings.barrier(870, 1570, 1200), sign("DO NOT TOUCH", 1220, 1146, 22, YELLOW))
    s.stand("dog", 1450, 1310, 150, flip=True)
    s.put("bone", 1524, 1240, 90, turn=0, tint=(drawings.BONE, 0.5))

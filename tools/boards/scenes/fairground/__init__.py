"""The fair at dusk: the big rides against the sunset, the carousel, and the booths in front."""

from tools.boards.scene import Scene
from tools.boards.scenes.fairground import booths, midway, rides


def compose() -> Scene:
    s = Scene("The fairground", "La fête foraine", "La feria")
    rides.draw(s)
    midway.draw(s)
    booths.draw(s)
    return s

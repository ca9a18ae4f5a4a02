"""The fair at dusk: the big rides against the sunset, the carousel, and the booths in front."""

from tools.boards.scene import Scene
from tools.boards.scenes.fairground import booths, midway, rides


def compose() -> Scene:
    s = Scene("The fairground", "La fête foraine", "La feria")
    rides.draw(s)
    midway.draw(s)
    booths.draw(s)
    s.without("chimney, broom, apron, stirrup, doorknob, lock, doorstep, car door, steering wheel")
    s.without("number plate, boot, tent peg, guy rope, rope, ladder, sun, father, curtain rod, reel")
    return s

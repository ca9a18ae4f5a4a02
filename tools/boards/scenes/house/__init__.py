"""A house at dusk with its front wall taken off, from the chimney down to the cellar."""

from tools.boards.scene import Scene
from tools.boards.scenes.house import downstairs, outside, upstairs


def compose() -> Scene:
    s = Scene("The house", "La maison", "La casa")
    outside.draw(s)
    upstairs.draw(s)
    downstairs.draw(s)
    s.place("family", (640, 220, 1800, 1570))
    s.without("apron, chef's hat, pine cone, carriage, smoke, stirrup, clothes peg")
    s.without("steering wheel, number plate, touchpad, keyboard, curtain rod, drain")
    return s

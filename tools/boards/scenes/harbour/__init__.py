"""A harbour on a golden afternoon, with the sea cut open from the waves to the sand."""

from tools.boards.scene import Scene
from tools.boards.scenes.harbour import deep, quay, surface


def compose() -> Scene:
    s = Scene("The harbour", "Le port", "El puerto")
    surface.draw(s)
    deep.draw_water(s)
    quay.draw(s)
    deep.draw_life(s)
    s.without("sword, cannon, apron, stage, net, pedestal, arrow, curtain rod")
    return s

"""Grandfather's museum under the roof, on a night when not every exhibit keeps still."""

from tools.boards.scene import Scene
from tools.boards.scenes.attic import exhibits, rafters, visitors


def compose() -> Scene:
    s = Scene("The attic museum", "Le musée du grenier", "El museo del desván")
    rafters.draw(s)
    exhibits.draw(s)
    visitors.draw(s)
    s.place("attic, museum, exhibit, antique", (0, 0, 2400, 1600))
    s.without("sword, cash register, cape, gravestone, curtain, brick, stirrup, spring, railing, drumstick")
    s.without("drawer, carriage, windowsill")
    return s

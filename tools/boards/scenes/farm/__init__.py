"""A summer day on the farm, from the far hills down to the burrows under the vegetable patch."""

from tools.boards.scene import Scene
from tools.boards.scenes.farm import distance, foreground, yard


def compose() -> Scene:
    s = Scene("The farm", "La ferme", "La granja")
    distance.draw(s)
    yard.draw(s)
    foreground.draw(s)
    s.without("nappy, stage, shop window, steering wheel, lock, reel, curtain rod")
    return s

"""A mountain village at dusk: lit shops, a band under the tree, and skaters on the pond."""

from tools.boards.scene import Scene
from tools.boards.scenes.winter import heights, playground, village


def compose() -> Scene:
    s = Scene("The winter village", "Le village en hiver", "El pueblo en invierno")
    heights.draw(s)
    village.draw(s)
    playground.draw(s)
    s.without("nappy, apron, stage, balcony, railing, sun, chalk, stirrup, belt, grass, reel, saucer, plate")
    return s

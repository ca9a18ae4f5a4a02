"""An expedition has camped by a jungle river, across from a ruined temple where the monkeys rule."""

from tools.boards.scene import Scene
from tools.boards.scenes.jungle import camp, forest, river, ruins


def compose() -> Scene:
    s = Scene("The jungle", "La jungle", "La selva")
    forest.distance(s)
    river.water(s)
    ruins.draw(s)
    forest.trees(s)
    river.traffic(s)
    camp.draw(s)
    forest.undergrowth(s)
    s.without("chimney, apron, cape, doorknob, arrow, banister, clothes peg, tile, drumstick, belt, reel")
    return s

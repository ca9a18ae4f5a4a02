"""A busy morning in the city, from the crane above the roofs down to the subway and the sewer."""

from tools.boards.scene import Scene
from tools.boards.scenes.street import houses, traffic, underground


def compose() -> Scene:
    s = Scene("The city street", "La rue", "La calle")
    houses.draw(s)
    traffic.draw(s)
    underground.draw(s)
    s.without("nappy, apron, awning, steering wheel, banister, curtain rod")
    return s

"""Market day in a town by the sea: an arcade, stalls round a fountain, and a flea market."""

from tools.boards.scene import Scene
from tools.boards.scenes.market import backdrop, foreground, square


def compose() -> Scene:
    s = Scene("The market", "Le marché", "El mercado")
    backdrop.draw(s)
    square.draw(s)
    foreground.draw(s)
    s.without("apron, tray, beach, chimney, chair, keyhole, door")
    return s

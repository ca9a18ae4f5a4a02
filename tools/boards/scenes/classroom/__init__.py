"""A busy morning in class, with a giraffe at the window and a volcano that works too well."""

from tools.boards.scene import Scene
from tools.boards.scenes.classroom import pupils, walls


def compose() -> Scene:
    s = Scene("The classroom", "La salle de classe", "El aula")
    walls.draw(s)
    pupils.draw(s)
    s.place("classroom, school, lesson", (0, 0, 2400, 1600))
    s.without("swing, cockpit, fuselage, engine, carriage, brick, bowl")
    return s

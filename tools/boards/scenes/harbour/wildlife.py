"""Creatures and plants of the coast that no emoji shows. Each stands on (0, 0), or is centred on it."""

import math

from trainer.boards.engine.paint import INK, ORANGE, RED, WHITE, YELLOW, darker, lighter
from trainer.boards.engine.shapes import Art, disc, group, line, oval, path

_GREY = "#aab2cf"


def flying_gull() -> Art:
    far = path("M4-2Q10-34 50-40Q30-22 26 2Z", _GREY)
    body = path("M-34 0Q-30-14-14-8Q14-10 46 0L34 6L44 12Q-10 26-24 6Z", WHITE).soft(2)
    near = path("M-10 0Q-22-40 16-58Q6-30 20 2Z", lighter(_GREY)) + path("M0-48L16-58L11-42Z", INK)
    return (far + path("M-32-5l-15 7 16 3Z", ORANGE) + body + near + disc(-24, -3, 2, INK)).named("seagull")


def standing_gull() -> Art:
    legs = line("M-4-18V0h-8M8-18V0h-8", ORANGE, 3)
    body = path("M-26-54Q-24-70-10-68Q2-66 2-48Q24-46 42-30Q10-8-12-18Q-28-26-26-54Z", WHITE).soft(3)
    wing = path("M-8-42Q20-50 46-28Q6-16-8-42Z", _GREY) + path("M32-38l16 11-20 2Z", INK)
    return (legs + path("M-24-60l-18 7 18 3Z", YELLOW) + body + wing + disc(-16, -58, 2.4, INK)).named(
        "seagull"
    )


def crane_bird() -> Art:
    legs = line("M0-56V0h-12M8-56l12 26-18 4", INK, 3.5)
    neck = line("M-18-76Q-36-88-26-108T-28-132", INK, 9)
    head = path("M-34-138l-28 7 28 3Z", YELLOW) + oval(-29, -134, 10, 8, WHITE) + oval(-28, -141, 7, 3.5, RED)
    body = path("M26-80Q56-72 50-42Q36-52 20-58Z", INK) + path(
        "M-24-76Q-6-100 24-86Q40-76 42-58Q-14-42-24-76Z", "#e6e6f4"
    ).soft(3)
    return (legs + neck + body + head + disc(-32, -134, 1.8, INK)).named("crane/animals, stork, heron")


def starfish(colour: str = ORANGE) -> Art:
    tips = [(30 * math.sin(n * math.tau / 5), -30 * math.cos(n * math.tau / 5)) for n in range(5)]
    arms = group(
        path("M-12 0L-4-32Q0-38 4-32L12 0Z", colour, shade="flat").at(0, 0, turn=72 * n) for n in range(5)
    )
    dots = (
        disc(x * far, y * far, 2, lighter(colour, 0.7), "flat") for x, y in tips for far in (0.3, 0.6, 0.9)
    )
    return group(arms.soft(3), dots).named("starfish")


def seahorse(colour: str = YELLOW) -> Art:
    fins = path("M12-6l18-10v26ZM-4-44l4-12 6 9 9-6v11l10 1-9 10Z", ORANGE)
    tail = line("M6 14Q14 40 2 48T-12 38Q-8 30-2 36", colour, 8)
    body = path("M-32-28L-12-36Q-4-50 10-42Q22-32 14-14Q20 8 10 26Q-20 16-14-4Q-10-16-2-22L-30-19Z", colour)
    ribs = line("M-12-2h10M-11 6h11M-6 14h9", darker(colour, 0.2), 2)
    return (fins + (tail + body).soft(3) + ribs + disc(-3, -34, 2.8, INK)).named("seahorse")


def sardine() -> Art:
    body = path("M-26 0Q-8-14 16-3L28-10L25 0L28 10L16 3Q-8 13-26 0Z", ("#8fb4dc", "#f4f8ff", WHITE))
    return (body + disc(-17, -1, 1.8, INK)).named("sardine, herring, anchovy")


def seaweed(height: float, colour: str = "#38b87c") -> Art:
    def frond(tall: float, paint: str) -> Art:
        bends = round(tall / 46)
        up = "".join(f"q{16 if n % 2 else -16} -23 0 -46" for n in range(bends))
        down = "".join(
            f"q{16 if n % 2 else -16} 23 {18 if n == bends - 1 else 0} 46" for n in reversed(range(bends))
        )
        return path(f"M-9 0{up}{down}Z", paint)

    fronds = ((-20, 0.7, -9, darker(colour, 0.15)), (20, 0.8, 10, lighter(colour, 0.2)), (0, 1, 0, colour))
    return group(frond(height * tall, paint).at(x, 0, turn=turn) for x, tall, turn, paint in fronds).named(
        "seaweed"
    )


def anemone(colour: str) -> Art:
    arm = line("M0 0Q-6-26 2-48", colour, 9) + disc(2, -48, 6, lighter(colour, 0.6))
    arms = (arm.at(turn / 5, -10, 1 - abs(turn) / 400, turn=turn) for turn in (-75, 75, -50, 50, -25, 25, 0))
    return group(arms, oval(0, -8, 26, 12, darker(colour, 0.15))).named("sea anemone")


def urchin() -> Art:
    spines = (line("M0-32V32", "#5b3a8c", 3).at(0, 0, turn=turn) for turn in range(0, 180, 15))
    return group(spines, disc(0, 0, 19, "#7a4fb5")).named("sea urchin")

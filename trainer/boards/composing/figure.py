"""The poster on which parts of the body are taught: a child from the front and the back, and close-ups."""

from functools import cache
from random import Random

from trainer.boards.composing.page import Page
from trainer.boards.engine.paint import (
    BLUE,
    GREEN,
    INK,
    ORANGE,
    RED,
    TEAL,
    WHITE,
    YELLOW,
    darker,
    lighter,
    mix,
)
from trainer.boards.engine.shapes import Art, disc, group, line, oval, path, rect
from trainer.i18n import Message

_LOOKS = (("#f9cdb0", "#b8692f"), ("#e6b28c", "#6b4030"), ("#c58f6d", "#43302e"), ("#a8714f", "#352830"))
_LIP, _MOUTH, _TONGUE = "#d9626b", "#6e2440", "#f58a9b"
_PANELS = ((30, 30, 1170, 1540), (1230, 30, 1140, 960), (1230, 1020, 1140, 550))


def figure(seed: str) -> Page:
    chance = Random(seed)
    (skin, hair), shorts = chance.choice(_LOOKS), chance.choice((RED, BLUE, TEAL, ORANGE))
    tint = lighter(chance.choice((BLUE, TEAL, GREEN)), 0.8)
    panels = group(rect(*panel, tint, 40, shade="flat") for panel in _PANELS)
    paper = rect(0, 0, 2400, 1600, "#ffffff", 0, shade="flat")
    page = Page(Message("settings.figure"), paper + panels, mirrored=chance.random() < 0.5, diagram=True)
    page.add(*_views(skin, hair, shorts))
    return page


@cache
def figure_parts() -> frozenset[str]:
    views = _views(*_LOOKS[0], RED)
    return frozenset(word for view in views for part in view.parts for word in part.words)


def _views(skin: str, hair: str, shorts: str) -> tuple[Art, ...]:
    return (
        _front(skin, hair, shorts).at(385, 110, 1.4),
        _back(skin, hair, shorts).at(950, 440, 1.07),
        _face(skin, hair).at(1800, 470, 1.02),
        _bearded(skin, hair).at(1425, 1270, 1),
        _hand(skin).at(1815, 1330, 1),
        _foot(skin).at(2190, 1300, 1),
    )


def _region(word: str, x: float, y: float, width: float, height: float) -> Art:
    """A part with no outline of its own, centred on (x, y). It draws nothing."""
    return Art(
        "", rect(x - width / 2, y - height / 2, width, height, "black", shade="flat").named(word).parts
    )


def _flat(outline: str, colour: str) -> Art:
    return path(outline, colour, shade="flat")


def _both(art: Art) -> Art:
    return art + art.at(0, 0, flip=True)


def _frame(skin: str, shorts: str) -> tuple[Art, Art, Art]:
    """An arm, a leg and the clothes of a child 1,000 units tall, whose crown is at (0, 0)."""
    arm = _flat(
        "M84 300L134 280Q172 380 178 424Q200 490 202 560L160 568Q134 490 122 438Q100 380 84 300Z", skin
    )
    fingers = line("M172 590l-2 36M186 590l3 40M198 586l7 35M206 578l11 24M162 570l-17 22", skin, 15)
    leg = _flat("M14 640H104Q100 720 95 768Q104 830 86 932H36Q18 830 27 768Q16 710 14 640Z", skin)
    shoe = _flat("M36 926H86Q98 955 128 966Q144 996 112 996H48Q24 994 36 926Z", skin)
    shirt = _flat(
        "M-36 232Q0 266 36 232Q100 240 124 270L164 350L110 378L96 352Q92 450 102 548Q0 566-102 548"
        "Q-92 450-96 352L-110 378L-164 350L-124 270Q-100 240-36 232Z",
        YELLOW,
    )
    trousers = path("M-98 530H98L112 676H10L0 630-10 676H-112Z", shorts)
    neck = rect(-33, 196, 66, 70, darker(skin, 0.07), 0, shade="flat")
    clothes = neck + trousers + shirt + line("M-36 234Q0 268 36 234", WHITE, 9)
    return arm + oval(184, 574, 28, 30, skin, shade="flat") + fingers, leg + shoe, clothes


def _front(skin: str, hair: str, shorts: str) -> Art:
    arm, leg, clothes = _frame(skin, shorts)
    crease = darker(skin, 0.2)
    marks = _both(line("M44 772q16 12 32 0M134 428q10 4 20-6", crease, 3.5))
    marks += _both(line("M96 984v10M110 982v12M122 980v10", crease, 2.5))
    eyes = _both(oval(38, 124, 10, 13, INK, shade="flat") + disc(41, 119, 3.5, WHITE, "flat"))
    head = _both(disc(100, 130, 20, skin, "flat")) + oval(0, 118, 102, 100, skin, shade="flat")
    head += _flat("M-104 118Q-118-4 0 0Q118-4 104 118Q88 78 58 60Q0 94-70 68Q-92 86-104 118Z", hair)
    head += eyes + line("M-7 150q7 7 14 0", crease, 4) + line("M-30 172q30 28 60 0", _MOUTH, 6)
    whole = group(_both(leg), _both(arm), marks, clothes)
    return group(
        (whole + head.named("head.n.01")).named("body.n.01"),
        _both(_region("arm.n.01", 152, 450, 104, 220)),
        _both(_region("leg.n.01", 60, 806, 88, 256)),
        _region("shoulder.n.01", -94, 274, 76, 66),
        _region("thorax.n.02", 0, 330, 160, 90),
        _region("abdomen.n.01", 0, 476, 160, 116),
        _region("torso.n.01", 0, 400, 190, 290),
        _region("elbow.n.01", -149, 428, 62, 62),
        _region("forearm.n.01", -168, 500, 66, 90),
        _region("knee.n.01", -60, 766, 74, 70),
        _region("thigh.n.01", 58, 706, 84, 56),
        _region("shin.n.01", 62, 856, 70, 110),
        _region("ankle.n.01", -62, 928, 60, 44),
        _region("hip.n.01", 82, 580, 48, 64),
    )


def _back(skin: str, hair: str, shorts: str) -> Art:
    arm, leg, clothes = _frame(skin, shorts)
    marks = _both(line("M46 768h28M44 976q14 14 32 4", darker(skin, 0.2), 3.5))
    head = _both(disc(100, 130, 20, skin, "flat")) + oval(0, 118, 98, 98, skin, shade="flat")
    head += _flat("M-102 120Q-118-4 0 0Q118-4 102 120Q88 200 0 198Q-88 200-102 120Z", hair)
    return group(
        _both(leg),
        _both(arm),
        clothes,
        marks,
        head,
        _region("back.n.01", 0, 385, 176, 220),
        _region("nape.n.01", 0, 224, 64, 50),
        _region("waist.n.01", 0, 530, 196, 50),
        _region("calf.n.02", 62, 836, 74, 110),
        _region("skin.n.01", -162, 476, 56, 80),
    )


def _eye(skin: str, hair: str, *, lashes: bool) -> Art:
    white = oval(0, 0, 58, 44, WHITE, shade="flat")
    iris, pupil = disc(0, 0, 40, "#8a5a44"), disc(0, 0, 23, INK, "flat")
    lid = _flat("M-62-4Q-50-66 0-66Q50-66 62-4Q40-42 0-42Q-40-42-62-4Z", darker(skin, 0.1))
    fringe = line("M-60-4Q-40-42 0-42Q40-42 60-4M52-16l26-12M40-30l22-22M22-39l13-25", INK, 6)
    brow = line("M-52-92Q4-122 60-90", hair, 17).named("eyebrow.n.01")
    gleam = disc(12, -12, 8, WHITE, "flat")
    if lashes:
        return group(white, iris.named("iris.n.02"), pupil, gleam, lid, fringe.named("eyelash.n.01"), brow)
    eye = group(white, iris, pupil.named("pupil.n.02"), gleam).named("eye.n.01")
    return eye + lid.named("eyelid.n.01") + fringe + brow


def _face(skin: str, hair: str) -> Art:
    crease, blush = darker(skin, 0.2), mix(skin, "#f2707c", 0.35)
    ear = oval(282, 30, 50, 72, skin, shade="flat") + line("M284-12q32 10 14 62", crease, 7)
    cheek = oval(170, 122, 58, 44, blush, shade="flat")
    freckles = group(
        disc(x, y, 5, darker(skin, 0.35), "flat") for x, y in ((-150, 108), (-184, 112), (-166, 138))
    )
    opening = _flat("M-104 176Q0 196 104 176Q84 272 0 272Q-84 272-104 176Z", _MOUTH)
    teeth = _flat("M-84 182Q0 198 84 182L76 212Q0 226-76 212Z", WHITE)
    teeth += line("M0 192v26M-28 190v26M28 190v26M-54 188v25M54 188v25", "#cfcbdc", 2.5)
    tongue = _flat("M-54 258Q-40 228 0 234Q40 228 54 258Q0 284-54 258Z", _TONGUE)
    lips = line("M-104 176Q0 196 104 176Q84 272 0 272Q-84 272-104 176Z", _LIP, 13)
    nose = _flat(
        "M-14 20Q-20 76-46 100Q-54 130-22 130Q0 144 22 130Q54 130 46 100Q20 76 14 20Z", darker(skin, 0.09)
    )
    nostril = oval(22, 120, 11, 7, darker(skin, 0.5), shade="flat")
    shirt = path("M-270 508Q-250 440-90 430Q0 490 90 430Q250 440 270 508Z", ORANGE)
    crown = (
        "M-290 0Q-370-400 0-410Q370-400 290 0Q262-130 214-214Q60-226-20-276Q-110-214-220-206Q-266-120-290 0Z"
    )
    return group(
        rect(-92, 300, 184, 180, darker(skin, 0.07), 0, shade="flat"),
        shirt,
        _both(ear.named("ear.n.01")),
        _flat("M-284-40Q-284-340 0-340Q284-340 284-40Q300 360 0 362Q-300 360-284-40Z", skin),
        path(crown, hair).named("hair.n.01"),
        cheek.named("cheek.n.01") + cheek.at(0, 0, flip=True) + freckles,
        _eye(skin, hair, lashes=True).at(120, -4),
        _eye(skin, hair, lashes=False).at(-120, -4, flip=True),
        (nose + _both(nostril)).named("nose.n.01"),
        (opening + teeth.named("tooth.n.01") + tongue.named("tongue.n.01") + lips).named("mouth.n.02"),
        line("M-30 326q30 14 60 0", crease, 5),
        _region("face.n.01", 0, 60, 540, 600),
        _region("brow.n.01", 0, -178, 330, 96),
        _region("lip.n.01", 0, 274, 110, 30),
        _region("nostril.n.01", 22, 120, 36, 30),
        _region("freckle.n.01", -167, 122, 64, 58),
        _region("chin.n.01", 0, 326, 150, 66),
        _region("jaw.n.01", -190, 250, 96, 96),
        _region("earlobe.n.01", 292, 82, 50, 44),
        _region("neck.n.01", 0, 408, 184, 96),
        _region("throat.n.01", 0, 400, 64, 64),
    )


def _bearded(skin: str, hair: str) -> Art:
    crease = darker(skin, 0.2)
    beard = path("M-132 10Q-150 230 0 250Q150 230 132 10Q112 96 70 96Q0 70-70 96Q-112 96-132 10Z", hair)
    moustache = _both(_flat("M0 42Q50 16 96 72Q40 84 0 62Z", darker(hair, 0.3)))
    smile = _flat("M-52 100Q0 112 52 100Q40 142 0 142Q-40 142-52 100Z", WHITE)
    return group(
        _both(disc(134, 0, 28, skin, "flat")),
        oval(0, -10, 134, 170, skin, shade="flat"),
        _flat("M-138-20Q-160-196 0-196Q160-196 138-20Q120-100 80-122Q0-96-80-122Q-120-100-138-20Z", hair),
        beard,
        oval(0, 96, 76, 58, skin, shade="flat"),
        (smile + line("M-52 100Q0 112 52 100Q40 142 0 142Q-40 142-52 100Z", _LIP, 7)).named("smile.n.01"),
        moustache.named("mustache.n.01"),
        _both(oval(52, -30, 13, 17, INK, shade="flat") + line("M30-66q24-14 48 0", hair, 10)),
        line("M-18 18q18 16 36 0", crease, 6),
        _region("beard.n.01", 0, 200, 220, 100),
    )


def _hand(skin: str) -> Art:
    """From the back, so that its nails show."""
    crease, nail = darker(skin, 0.2), mix(lighter(skin, 0.5), "#ff9fb0", 0.3)
    digits = (
        ("thumb.n.01", -62, 60, -52, 130),
        ("index.n.05", -56, -40, -12, 190),
        ("middle_finger.n.01", -12, -50, -2, 206),
        ("ring_finger.n.01", 32, -44, 9, 188),
        ("little_finger.n.01", 68, -20, 24, 150),
    )

    def digit(name: str, length: float) -> Art:
        tip = rect(-12, 8 - length, 24, 30, nail, 10, shade="flat")
        finger = rect(-21, -length, 42, length + 20, skin, 21, shade="flat")
        joint = line(f"M-9 {-length * 0.45:g}h18", crease, 3)
        return (finger + (tip.named("nail.n.01") if name == "thumb.n.01" else tip) + joint).named(name)

    back = _flat("M-80-56Q0-76 88-36Q96 70 54 124V210H-54V124Q-96 80-80-56Z", skin)
    return group(
        (digit(name, length).at(x, y, turn=turn) for name, x, y, turn, length in digits),
        back,
        line("M-60-30q8-8 16 0M-18-38q8-8 16 0M26-32q8-8 16 0M-30 140q30 10 60 0", crease, 3),
        _region("hand.n.01", -10, -62, 330, 390),
        _region("finger.n.01", -77, -140, 70, 180),
        _region("fingertip.n.01", -19, -236, 46, 44),
        _region("knuckle.n.01", -10, -40, 44, 40),
        _region("wrist.n.01", 0, 156, 110, 64),
    )


def _foot(skin: str) -> Art:
    """From the side."""
    crease = darker(skin, 0.2)
    outline = (
        "M20-220H122Q112-60 128 40Q160 130 104 150H40Q-10 126-60 150H-130V96Q-40 70 10-10Q26-100 20-220Z"
    )
    toes = group(
        oval(x, y, rx, ry, crease, shade="flat") + oval(x + 2, y - 1, rx - 1, ry - 2, skin, shade="flat")
        for x, y, rx, ry in (
            (-132, 108, 36, 24),
            (-132, 130, 28, 16),
            (-118, 142, 26, 14),
            (-98, 150, 24, 12),
        )
    )
    return group(
        _flat(outline, skin),
        toes,
        line("M66 20a18 18 0 0 0 30 10", crease, 4),
        _region("foot.n.01", -12, 76, 312, 176),
        _region("toe.n.01", -122, 124, 96, 80),
        _region("big_toe.n.01", -140, 102, 60, 38),
        _region("heel.n.02", 104, 112, 76, 76),
    )

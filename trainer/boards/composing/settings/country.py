"""Parks, fields and woods."""

from trainer.boards.art import Place
from trainer.boards.composing import fixtures
from trainer.boards.composing.settings import open_air as out
from trainer.boards.composing.stage import Setting, Stage, Zone
from trainer.boards.engine.paint import GREEN, RED, SAND, STRAW, WHITE, WOOD, darker
from trainer.boards.engine.placement import Area
from trainer.boards.engine.shapes import Art, blob, disc, group, line, oval, path, rect
from trainer.boards.kit import nature
from trainer.boards.kit.buildings import fence, gable
from trainer.i18n import Message

_WATER = (Place.SWIMS, Place.FLOATS)


def _bed(stage: Stage, area: Area, likes: str, words: str) -> None:
    left, top, right, bottom = area
    soil = rect(left, top, right - left, bottom - top, "#a9764f", 50, shade="flat")
    furrows = "".join(f"M{left + 50} {y}H{right - 50}" for y in range(int(top) + 36, int(bottom) - 14, 44))
    sprouts = group(
        nature.tuft(x + n % 2 * 30, y, 30, "#6fcb62")
        for n, y in enumerate(range(int(top) + 36, int(bottom) - 14, 44))
        for x in range(int(left) + 56, int(right) - 70, 64)
    )
    stage.paint((soil + line(furrows, "#8f6142", 7) + sprouts).named(words))
    feet = (left + 14, top + 40, right - 14, bottom - 14)
    stage.zone(Zone((), likes=likes, only_liked=True, area=feet, tallest=stage.headroom, largest=200))


def _park(stage: Stage) -> None:
    out.sky(stage, 520)
    out.hills(stage, 520)
    stage.paint(group(nature.bush(x, 545, 190).unnamed() for x in range(520, 2400, 330)).named("bush"))
    stage.paint(fence((0, 570), (2400, 570), 80, WHITE, "pickets"))
    out.tufts(stage, (30, 640, 2370, 1580))
    stage.paint(out.track("M-60 1130C500 1080 700 900 1200 900S1900 1000 2460 800", 130))
    out.big_tree(stage, 190, 760, 700, stage.pick(GREEN, "#7fc65a", "#f0a24a"))
    out.pond(stage, (1560, 1170, 2360, 1570))
    _bed(stage, (960, 1430, 1480, 1580), out.SMALL_PLANTS, "flower bed, soil")
    out.distance(stage, 480, 2380, 500)
    out.ground(stage, (30, 640, 2370, 1130))
    out.ground(stage, (30, 1130, 1490, 1410))
    out.ground(stage, (30, 1410, 930, 1580))
    stage.offer("grass", (30, 1470, 200, 1585))
    out.picnic_things(stage, ((210, 930, 1570), (1680, 2330, 1060), (760, 1560, 900), (700, 1460, 1330)))


def _barn(x: float, foot: float, colour: str) -> Art:
    doors = rect(x + 130, foot - 210, 240, 210, darker(colour, 0.2)) + line(
        f"M{x + 130} {foot - 4}v-206h240v206l-240-206m240 0l-240 206", WHITE, 12
    )
    loft = disc(x + 250, foot - 330, 48, WHITE) + disc(x + 250, foot - 330, 36, STRAW)
    walls = rect(x, foot - 280, 500, 280, colour, 0, "planks", "flat")
    return group(walls, gable(x, foot - 280, 500, 190, colour, "#6d6590"), doors.named("door"), loft).named(
        "barn"
    )


def _farm(stage: Stage) -> None:
    out.sky(stage, 500)
    out.hills(stage, 500)
    furrows = line("".join(f"M{x} 505l{(x - 1100) // 5} 95" for x in range(640, 1600, 50)), "#dfae45", 6)
    stage.paint((path("M620 500H1600L1710 604H510Z", STRAW, shade="flat") + furrows).named("field, wheat"))
    out.tufts(stage, (30, 700, 2370, 1580))
    stage.paint(blob([(1500, 660), (2500, 620), (2500, 1060), (1700, 1100), (900, 1000), (1100, 760)], SAND))
    stage.paint(fence((0, 650), (1780, 650), 90), _barn(1820, 690, stage.pick(RED, "#c9644b")))
    stage.keep_clear((1800, 210, 2340, 690), "barn")
    stage.offer("fence", (900, 560, 1200, 655))
    out.big_tree(stage, 170, 720, 660)
    out.pond(stage, (40, 1270, 700, 1580))
    _bed(
        stage, (1600, 1330, 2370, 1580), "vegetable, pumpkin, strawberry, sunflower, seedling", "soil, garden"
    )
    out.distance(stage, 480, 1780, 480)
    out.ground(stage, (30, 720, 2370, 1230), "tractor")
    out.ground(stage, (760, 1230, 1570, 1580))
    stage.zone(Zone((Place.ROAD,), likes="tractor", only_liked=True, area=(1100, 780, 2370, 1040)))
    stage.offer("grass", (1380, 1470, 1560, 1585))
    out.picnic_things(stage, ((740, 1380, 1580), (1730, 2330, 1270), (720, 1440, 960), (60, 700, 1210)))


def _zoo(stage: Stage) -> None:
    out.sky(stage, 400, 300)
    out.hills(stage, 400)
    stage.paint(group(nature.bush(x, 440, 230).unnamed() for x in range(500, 2400, 290)).named("bush"))
    stage.paint(
        blob([(560, 420), (1500, 440), (2600, 400), (2600, 1010), (1400, 980), (620, 1010)], SAND).named(
            "sand"
        )
    )
    stage.paint(nature.boulder(2280, 480, 220), nature.boulder(2140, 486, 110))
    out.tufts(stage, (30, 480, 600, 900), 12)
    out.tufts(stage, (30, 1150, 1400, 1560), 20)
    out.big_tree(stage, 160, 640, 600)
    stage.paint(out.track("M-60 1040H2460", 110, "#e7dcd2"), fence((0, 985), (2400, 985), 64, WOOD))
    stage.paint(
        rect(1380, 1130, 1060, 500, "#d7d2e2", 60),
        rect(1404, 1154, 1040, 480, out.WATER, 44).named("pool, water"),
    )
    stage.paint(nature.ripples((1440, 1300, 2380, 1590), 18))
    floe = blob([(1800, 1130), (2500, 1100), (2500, 1330), (2100, 1320), (1780, 1290)], (WHITE, "#d9ecfb"))
    stage.paint(floe.named("ice"), fence((0, 1596), (1370, 1596), 60, WOOD))
    arctic = "penguin, polar bear, seal, walrus, sea lion"
    stage.zone(
        Zone((), likes=arctic, only_liked=True, area=(1790, 1200, 2390, 1285), tallest=180 * stage.scale),
        Zone(
            (Place.GROUND,),
            likes="person",
            only_liked=True,
            area=(30, 1050, 1800, 1090),
            tallest=250 * stage.scale,
        ),
    )
    out.water(stage, (1420, 1310, 2385, 1590), "flamingo, turtle, otter, duck, hippopotamus", "animal")
    out.water(stage, (1420, 1165, 1790, 1330), out.WATERFOWL, "animal")
    savannah = "elephant, giraffe, zebra, lion, rhinoceros, camel, ostrich, kangaroo, hippopotamus, antelope"
    stage.zone(Zone((Place.GROUND,), likes=savannah, area=(640, 540, 2380, 910), scale=(0.85, 1)))
    out.ground(stage, (30, 660, 660, 910))
    out.ground(stage, (30, 1190, 1360, 1525))
    out.distance(stage, 480, 2000, 400)
    stage.spare(
        fixtures.stall(stage, 50, 620, 1560),
        fixtures.table(stage, 1000, 1530, 620),
        fixtures.washing_line(stage, 700, 1300, 1500),
    )


def _forest(stage: Stage) -> None:
    out.sky(stage, 520, 330)
    stage.paint(nature.mountain(1000, 520, 900, 330), nature.mountain(1600, 520, 800, 250))
    out.hills(stage, 560, "#86c79c", ("#9bd277", "#5db563"))
    firs = (
        nature.fir(
            x + stage.chance.uniform(-30, 30), 590, stage.chance.uniform(170, 270), "#3fa67e"
        ).unnamed()
        for x in range(380, 2200, 135)
    )
    stage.paint(group(firs).named("fir, forest"))
    out.tufts(stage, (30, 660, 2370, 1580), 50)
    stage.paint(out.track("M1150 640C1100 800 800 850 820 1050S500 1400 420 1660", 110, "#dcc08c"))
    out.big_tree(stage, 150, 820, 800, stage.pick(GREEN, "#e9a04a"))
    out.big_tree(stage, 2260, 800, 760, stage.pick("#45ad6c", "#d9b440"))
    out.pond(stage, (1600, 1240, 2370, 1580))
    stage.paint(nature.boulder(1560, 1580, 130), nature.bush(70, 1600, 240, berries=RED))
    out.distance(stage, 520, 1900, 600)
    out.ground(stage, (30, 690, 2370, 1200))
    out.ground(stage, (190, 1200, 1480, 1580))
    stage.offer("grass", (1290, 1470, 1470, 1585))
    out.picnic_things(stage, ((520, 1280, 1570), (1700, 2300, 1220), (820, 1560, 960), (60, 700, 1230)))


def _snow(stage: Stage) -> None:
    out.sky(stage, 560, 300)
    stage.paint(group(nature.mountain(x, 580, 950, h) for x, h in ((400, 400), (1900, 430), (1150, 330))))
    out.hills(stage, 590, "#dbe6fa", (WHITE, "#d6e4fa"), "snow")
    firs = ((90, 760, 420), (290, 680, 280), (2130, 660, 260), (2310, 780, 440))
    stage.paint(group(nature.fir(*place, snowy=True) for place in firs))
    stage.paint(line("M700 640C900 800 500 900 760 1100M730 640C930 800 530 900 790 1100", "#cddaf3", 7))
    rink = oval(1850, 1360, 500, 190, WHITE) + oval(1850, 1360, 470, 168, ("#a9def7", "#d3f0fc"))
    stage.paint((rink + line("M1560 1380q150-90 300-20t280-40", WHITE, 5)).named("ice"))
    skaters = "skater, ice skater, ice skate, penguin, seal, polar bear, walrus"
    stage.zone(Zone((), likes=skaters, only_liked=True, area=(1470, 1290, 2230, 1470)))
    out.distance(stage, 420, 2000, 600)
    out.ground(stage, (30, 800, 2370, 1580))
    out.ground(stage, (400, 670, 2020, 800))
    stage.offer("snow", (30, 1460, 230, 1585))
    out.picnic_things(stage, ((250, 1000, 1570), (1560, 2200, 1150), (420, 1250, 1000), (700, 1340, 1330)))


SETTINGS = (
    Setting(
        Message("settings.park"),
        _park,
        indoors=False,
        staples="duck, bench",
        usual="bench, slide, swing, seesaw, fountain, dog, girl, boy, duck, swan, kite, balloon, sun,"
        " butterfly, bee, squirrel, bicycle, scooter, ball, sandwich, apple, ice cream, basket, tulip,"
        " rose, daisy, sunflower, snail, ladybird, pigeon, runner, pram, frog, "
        " watering can, wheelbarrow, gardener, cake, juice, watermelon, flower, insect",
        welcome="*plants, *nature, *people, *toys, *food, *sports, *celebrations, pet, weather, bird,"
        " house, church",
        also_hosts=_WATER,
        largest_in_water=out.POND,
        words="park",
    ),
    Setting(
        Message("settings.farm"),
        _farm,
        indoors=False,
        staples="farmer, duck",
        usual="farm animal, cow, pig, sheep, goat, horse, donkey, hen, rooster, chick, duck, goose, turkey,"
        " rabbit, dog, cat, mouse, tractor, scarecrow, hay bale, wheelbarrow, bucket, windmill, well,"
        " beehive, bee, sun, carrot, cabbage, pumpkin, lettuce, sunflower, egg, milk, cheese, apple, spade,"
        " rake, watering can, frog",
        welcome="vegetable, fruit, *plants, *tools, bird, insect, pet, house, church, aircraft",
        also_hosts=_WATER,
        largest_in_water=out.POND,
        words="farm, countryside",
    ),
    Setting(
        Message("settings.zoo"),
        _zoo,
        indoors=False,
        staples="",
        usual="elephant, giraffe, zebra, lion, tiger, monkey, gorilla, hippopotamus, rhinoceros, kangaroo,"
        " camel, panda, bear, polar bear, penguin, seal, crocodile, snake, lizard, flamingo, parrot,"
        " peacock, leopard, cheetah, ostrich, koala, sloth, llama, dolphin, turtle, toucan, zookeeper,"
        " girl, boy, balloon, cage",
        welcome="*animals, *plants, *toys, fruit, sweet",
        also_hosts=_WATER,
        words="zoo",
    ),
    Setting(
        Message("settings.forest"),
        _forest,
        indoors=False,
        staples="duck",
        usual="deer, fox, wolf, bear, owl, squirrel, hedgehog, badger, boar, rabbit, beaver, otter,"
        " raccoon, mouse, frog, snail, ant, beetle, spider, bat, eagle, woodpecker, butterfly, mushroom,"
        " tent, campfire, log, leaf, acorn, pine cone, fern, nest, canoe, backpack, torch, compass, hiker,"
        " cabin, fish, worm, rock, tree",
        welcome="*plants, *nature, *fantasy, insect, bird, rodent",
        also_hosts=_WATER,
        largest_in_water=out.POND,
        words="forest",
    ),
    Setting(
        Message("settings.snow"),
        _snow,
        indoors=False,
        staples="snowman",
        usual="skier, snowboarder, sledge, ski, snowflake, snowball, igloo, penguin, polar bear, seal,"
        " reindeer, wolf, Christmas tree, Father Christmas, present, scarf, glove, mitten, coat, boot,"
        " ice skate, ice skater, sleigh, cable car, chalet, hot chocolate, girl, boy, dog, rabbit, fox,"
        " robin, elf, bell, candle",
        welcome="*celebrations, *clothes, *toys",
        words="winter",
        full_board=False,
    ),
)

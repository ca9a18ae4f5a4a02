"""Rebuilds packed/scenery.zip from what the ten scenes and their kit draw."""

import re

from tools.art.pack import write_pack
from tools.boards.scenes.attic import drawings as attic
from tools.boards.scenes.classroom import drawings as classroom
from tools.boards.scenes.fairground import drawings as fairground
from tools.boards.scenes.farm import drawings as farm
from tools.boards.scenes.harbour import drawings as harbour
from tools.boards.scenes.house import drawings as house
from tools.boards.scenes.jungle import drawings as jungle
from tools.boards.scenes.market import drawings as market
from tools.boards.scenes.street import drawings as street
from tools.boards.scenes.winter import drawings as winter
from trainer.boards.engine.paint import RED, definitions
from trainer.boards.engine.raster import Rasteriser
from trainer.boards.engine.shapes import Art
from trainer.boards.kit import buildings, furniture, nature, props, town

# Shadows and light belong to a scene, and lettering to a language.
_UNWANTED = re.compile(r"<ellipse[^>]*url\(#glow[^>]*>|<text.*?</text>")
_REACH = 2000  # no piece is drawn further than this from the origin
_SURVEY = 0.5


def pieces() -> dict[str, Art]:
    return {
        "armour": attic.armour(0, 0),
        "mummy": attic.mummy(0, 0),
        "gramophone": attic.gramophone(0, 0),
        "typewriter": attic.typewriter(0, 0),
        "aquarium": classroom.aquarium(0, 0),
        "piano": classroom.piano(0, 0),
        "xylophone": classroom.xylophone(0, 0),
        "easel": classroom.easel(0, 0),
        "paint-pot": classroom.paint_pot(0, 0, RED),
        "pencil-pot": classroom.pencil_pot(0, 0),
        "calculator": classroom.calculator(0, 0),
        "glue": classroom.glue(0, 0),
        "big-top": fairground.big_top(0, 0),
        "haunted-house": fairground.haunted_house(0, 0),
        "bumper-car": fairground.bumper_car(0, 0, RED),
        "candy-floss": fairground.candy_floss(0, 0),
        "helter-skelter": fairground.helter_skelter(0, 0),
        "windmill": farm.windmill(),
        "scarecrow": farm.scarecrow(),
        "silo": farm.silo(),
        "hen-house": farm.hen_house(),
        "kennel": farm.kennel(),
        "beehive": farm.beehive(),
        "well": farm.well(),
        "wheelbarrow": farm.wheelbarrow(),
        "watering-can": farm.watering_can(),
        "rake": farm.rake(),
        "pumpkin": farm.pumpkin(),
        "churn": farm.churn(),
        "mole": farm.mole(),
        "lighthouse": harbour.lighthouse(),
        "submarine": harbour.submarine(),
        "wreck": harbour.wreck(),
        "trunk": harbour.trunk(),
        "buoy": harbour.buoy(),
        "sandcastle": harbour.sandcastle(),
        "basin": house.basin(0, 0),
        "washing-machine": house.washing_machine(0, 0),
        "ironing-board": house.ironing_board(0, 0),
        "boiler": house.boiler(0, 0),
        "fireplace": house.fireplace(0, 0),
        "vacuum-cleaner": house.vacuum_cleaner(0, 0),
        "rubber-duck": house.rubber_duck(0, 0),
        "plant": jungle.plant(),
        "fern": jungle.fern(),
        "sun-helmet": jungle.sun_helmet(),
        "binoculars": jungle.binoculars(),
        "toucan": jungle.toucan(),
        "treasure-chest": jungle.treasure_chest(),
        "frog-body": jungle.frog_body(),
        "lily-pad": jungle.lily_pad(),
        "cypress": market.cypress(0, 0, 200),
        "belfry": market.belfry(0, 0),
        "flying-carpet": market.flying_carpet(0, 0),
        "kiwi-bird": market.kiwi_bird(0, 0),
        "window-box": street.window_box(0, 0, 120),
        "water-tower": street.water_tower(0, 0),
        "crane-bird": street.crane_bird(0, 0),
        "double-decker": street.double_decker(0, 0),
        "hydrant": street.hydrant(0, 0),
        "cone": street.cone(0, 0),
        "bobble-hat": winter.bobble_hat(RED),
        "wreath": winter.wreath(),
        "sleigh": winter.sleigh(),
        "yeti": winter.yeti(),
        "igloo": winter.igloo(),
        "snowballs": winter.snowballs(0, 0),
        "clock-tower": winter.clock_tower(),
        "shovel": winter.shovel(),
        "lamp-post": buildings.lamp_post(0, 0),
        "bunting": buildings.bunting((0, 0), (240, 0)),
        "puddle": buildings.puddle(0, 0, 200),
        "sofa": furniture.sofa(0, 0, 200, RED),
        "rocking-horse": furniture.rocking_horse(0, 0),
        "grandfather-clock": furniture.grandfather_clock(0, 0, 300),
        "bush": nature.bush(0, 0, 160),
        "reeds": nature.reeds(0, 0),
        "tree": nature.tree(0, 0, 200),
        "cupboard": props.cupboard(0, 0, 200, 200),
        "crate": props.crate(0, 0),
        "barrel": props.barrel(0, 0),
        "bench": props.bench(0, 0),
        "stool": props.stool(0, 0),
        "bale": props.bale(0, 0),
        "sack": props.sack(0, 0),
        "parasol": town.parasol(0, 0, 200),
        "handcart": town.handcart(0, 0, 200, RED),
        "pigeon": town.pigeon(0, 0),
        "litter-bin": town.litter_bin(0, 0),
        "pram": town.pram(0, 0),
    }


def fitted(art: Art) -> str:
    """A piece in the middle of a square of 100 units."""
    svg = _UNWANTED.sub("", art.svg)
    svg = f"<defs>{definitions(svg)}</defs>{svg}"
    survey = Rasteriser().render(svg, (-_REACH, -_REACH, 2 * _REACH, 2 * _REACH), _SURVEY)
    left, top, right, bottom = (edge / _SURVEY - _REACH for edge in survey.getbbox() or ())
    scale = 92 / max(right - left, bottom - top)
    middle = f"{-(left + right) / 2:g} {-(top + bottom) / 2:g}"
    return f'<g transform="translate(50 50) scale({scale:.4f}) translate({middle})">{svg}</g>'


if __name__ == "__main__":
    write_pack("scenery", {name: fitted(art) for name, art in pieces().items()})

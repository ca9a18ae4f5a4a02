"""The things that a setting adds to those on the list."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from random import Random

from trainer.boards.art import Place, all_drawings, drawing
from trainer.boards.composing.items import Item, concepts_of, is_among
from trainer.boards.composing.stage import Setting
from trainer.words import LANGUAGES, load_lexicon

# Drawn when a teacher lists them, but never unasked.
UNASKED = (
    "weapon, alcohol, cigarette, coffin, gravestone, slot machine, syringe, pill, underwear, x-ray, hole,"
    " cable car, footprint, tank/vehicles, prison, handcuffs, medicine, *body"
)
# These look wrong anywhere but in their own place.
BUILT_IN = (
    "bed, bunk bed, cot, wardrobe, fridge, freezer, cooker, oven, dishwasher, washing machine, tumble dryer,"
    " sink, washbasin, toilet, bathtub, shower, fireplace, radiator, door, window, stairway.n.01, lift,"
    " tap, curtain, pipe, shelf"
)
ON_RAILS = "train, tram, locomotive, subway, monorail"
_RAREST = 4
_ODDMENT = 100  # centimetres


def staples(setting: Setting, listed: Collection[Item]) -> list[Item]:
    """A listed word takes the place of the staple that it is."""
    own = [item for item in listed if item.concept in concepts_of(setting.staples)]
    return [*own, *_unlike(_named(setting.staples), listed)]


def extras(setting: Setting, present: Collection[Item], chance: Random) -> Iterator[Item]:
    """What belongs there comes first, then what is welcome, then any small oddment. Rare things come late."""
    named = [item for item in _named(setting.usual) if harmless(item)]
    ids = {item.concept.id for item in named}
    pool = [item for item in _pool() if _at_ease(item, setting) and item.concept.id not in ids]
    tiers = [named, [item for item in pool if is_among(item, setting.usual)]]
    pool = [item for item in pool if not is_among(item, f"{setting.usual}, {BUILT_IN}")]
    tiers.append([item for item in pool if is_among(item, setting.welcome)])
    tiers.append([item for item in pool if not is_among(item, setting.welcome) and _oddment(item)])
    for tier in tiers:
        shuffled = sorted(tier, key=lambda item: item.concept.difficulty + chance.uniform(0, 3.5))
        yield from _unlike(shuffled, present)


def quota(item: Item) -> tuple[str, int] | None:
    """A sort of extra that would take over the picture, and how many of it are enough."""
    if is_among(item, "person"):
        return "people", 12
    if item.place in (Place.FLIES, Place.SKY):
        return "flying", 9
    return ("insects", 5) if is_among(item, "insect") else None


def _oddment(item: Item) -> bool:
    """Something that could have been left anywhere."""
    if item.place is Place.GROUND:
        return item.centimetres <= _ODDMENT and is_among(item, "*toys, *sports, *music, bag, container, pet")
    return item.place in (Place.TABLE, Place.RAIL) and not is_among(
        item, "*nature, *signs, *places, *animals"
    )


def _named(words: str) -> list[Item]:
    found = ((concept, drawing(concept.id)) for concept in concepts_of(words) if not concept.general)
    return [Item(concept, art) for concept, art in found if art and art.concept == concept.id]


@cache
def _pool() -> tuple[Item, ...]:
    lexicon = load_lexicon()
    best = (art for art in all_drawings() if art.concept in lexicon and drawing(art.concept) == art)
    items = (Item(lexicon[art.concept], art) for art in best)
    particular = (item for item in items if not item.concept.general)
    return tuple(item for item in particular if harmless(item) and item.concept.difficulty <= _RAREST)


def harmless(item: Item) -> bool:
    concept = item.concept
    playable = all(concept.names.get(language) for language in LANGUAGES)
    return playable and not (concept.adult or item.drawing.lettering or is_among(item, UNASKED))


def _at_ease(item: Item, setting: Setting) -> bool:
    """The weather is the setting's own affair, so nothing of the sky is added by chance."""
    art = item.drawing
    return (art.indoors if setting.indoors else art.outdoors) and art.place not in (Place.SKY, Place.CARD)


def _unlike(items: Iterable[Item], present: Collection[Item]) -> Iterator[Item]:
    """A second dog would leave a pupil in doubt which one is meant."""
    exact = {item.drawing.concept for item in present}
    exact |= {item.concept.id for item in present if not item.concept.general}
    wider = {id_ for item in present for id_ in item.ids}
    for item in items:
        if (
            exact.isdisjoint((*item.ids, *item.drawing.stands_for, *item.drawing.shows))
            and item.concept.id not in wider
        ):
            yield item

"""The things that a setting adds to those on the list."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from random import Random

from trainer.boards.art import Place, all_drawings, drawing
from trainer.boards.composing.items import Item, concepts_of, is_among
from trainer.boards.composing.stage import Setting
from trainer.words import LANGUAGES, load_lexicon

# Drawn when a teacher lists them, but never unasked.
UNASKED = "weapon, alcohol, cigarette, coffin, gravestone, slot machine, syringe, pill, underwear, *body"
_RAREST = 4


def staples(setting: Setting, listed: Collection[Item]) -> list[Item]:
    """A listed word takes the place of the staple that it is."""
    own = [item for item in listed if item.concept in concepts_of(setting.staples)]
    return [*own, *_unlike(_named(setting.staples), listed)]


def extras(setting: Setting, present: Collection[Item], chance: Random, *, anything: bool) -> Iterator[Item]:
    """What belongs there comes first. With `anything`, whatever could be there at all follows."""
    named = [item for item in _named(setting.usual) if _harmless(item)]
    pool = [item for item in _pool() if _at_ease(item, setting) and item not in named]
    tiers = [named, [item for item in pool if is_among(item, setting.usual)]]
    pool = [item for item in pool if not is_among(item, setting.usual)]
    if anything:
        tiers += [[item for item in pool if is_among(item, setting.welcome) is wanted] for wanted in (True, False)]
    for tier in tiers:
        yield from _unlike(chance.sample(tier, len(tier)), present)


def _named(words: str) -> list[Item]:
    found = ((concept, drawing(concept.id)) for concept in concepts_of(words) if not concept.general)
    return [Item(concept, art) for concept, art in found if art and art.concept == concept.id]


@cache
def _pool() -> tuple[Item, ...]:
    lexicon = load_lexicon()
    best = (art for art in all_drawings() if art.concept in lexicon and drawing(art.concept) == art)
    items = (Item(lexicon[art.concept], art) for art in best)
    return tuple(item for item in items if _harmless(item) and item.concept.difficulty <= _RAREST)


def _harmless(item: Item) -> bool:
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
        if exact.isdisjoint((*item.ids, *item.drawing.stands_for)) and item.concept.id not in wider:
            yield item

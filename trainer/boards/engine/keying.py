"""From what is in view to the board's key."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from trainer.boards.engine.raster import HEIGHT, WIDTH
from trainer.boards.engine.render import Role, Sighting
from trainer.key import AnswerKey, Box, Inscription, PictureInfo, Source, Thing
from trainer.words import LANGUAGES, Concept, load_lexicon

_MOST_OTHER_BOXES = 10  # of scenery and details: nobody needs forty tufts of grass pointed out
_LOOSE = "~"  # marks a name that a player may fairly give, though it is not what was drawn


def meanings(word: str) -> list[Concept]:
    """What a scene's word can mean, likeliest first. It is an id, a name, or "name/theme".

    A WordNet id outside the curated lexicon means nothing: it could be played only in English.
    """
    lexicon, word = load_lexicon(), word.removeprefix(_LOOSE)
    if concept := lexicon.get(word):
        return [concept] if all(concept.names.get(language) for language in LANGUAGES) else []
    name, _, theme = word.partition("/")
    return [concept for concept in lexicon.lookup(name, "en") if theme in ("", concept.theme)]


def drawn_key(
    titles: dict[str, str], sightings: Iterable[Sighting], picture: bytes, absent: Iterable[str] = ()
) -> AnswerKey:
    found: dict[str, list[Sighting]] = defaultdict(list)
    inscriptions = []
    for sighting in sightings:
        if sighting.role is Role.LETTERING:
            if sighting.in_view:
                inscriptions.append(Inscription(text=sighting.word, box=_box(sighting), source=Source.DRAWN))
        elif sighting.in_view and (concepts := meanings(sighting.word)):
            found[concepts[0].id].append(sighting)
    unseen = {concept.id for word in absent for concept in meanings(word)}
    things = [_thing(load_lexicon()[id_], seen, unseen) for id_, seen in found.items()]
    return AnswerKey.model_validate(
        {
            "picture": PictureInfo(sha256=hashlib.sha256(picture).hexdigest(), width=WIDTH, height=HEIGHT),
            "things": sorted(things, key=lambda thing: (thing.word.casefold(), thing.concept)),
            "inscriptions": inscriptions,
            "titles": titles,
        }
    )


def with_findings(key: AnswerKey, earlier: AnswerKey) -> AnswerKey:
    """A model's findings hold for as long as the picture is the same."""
    return key.replace(model=earlier.model, seen=earlier.seen) if earlier.picture == key.picture else key


def _thing(concept: Concept, sightings: list[Sighting], unseen: set[str]) -> Thing:
    exact = [seen for seen in sightings if not seen.word.startswith(_LOOSE)]
    ranked = sorted(
        exact or sightings, key=lambda seen: (list(Role).index(seen.role), -seen.pixels * seen.share)
    )
    objects = list(dict.fromkeys(_box(seen) for seen in ranked if seen.role is Role.OBJECT))
    others = [box for box in dict.fromkeys(map(_box, ranked)) if box not in objects]
    boxes = objects + others[:_MOST_OTHER_BOXES]
    shown = replace(concept, parts=tuple(part for part in concept.parts if exact and part not in unseen))
    thing = Thing.of(shown, source=Source.DRAWN, boxes=boxes, role=ranked[0].role.value, objects=len(objects))
    if not exact:
        return thing.replace(role=Role.DETAIL.value, loose=True)
    return thing.replace(lacks=[part for part in concept.parts if part in unseen])


def _box(sighting: Sighting) -> Box:
    left, top, right, bottom = sighting.box
    return left / WIDTH, top / HEIGHT, right / WIDTH, bottom / HEIGHT

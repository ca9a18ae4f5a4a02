"""Of all the things that have a part, the one to show for it (K15)."""

from trainer.key import Box, Thing
from trainer.words import Concept, Lexicon

# A detail's box is only approximate, and a scene's may be half hidden by the objects laid over it.
_ROLES = ("object", "scenery", "detail")
# A thing that is known for the part is preferred to one with up to this many times its area.
_KNOWN_FOR = 4


def plainest_first(part: Concept, things: list[Thing], lexicon: Lexicon) -> list[tuple[Thing, Box | None]]:
    """Each place that shows the part: whole things first, then the large and those known for it."""
    places = []
    for thing in things:
        whole = lexicon.get(thing.concept)
        typical = whole is not None and _known_for(whole, part, lexicon)
        for index, box in enumerate(thing.boxes):
            borrowed = thing.role == "object" and thing.objects is not None and index >= thing.objects
            role = _ROLES.index("detail" if borrowed else thing.role)
            size = (box[2] - box[0]) * (box[3] - box[1]) * thing.confidence
            places.append(((role, -size * (_KNOWN_FOR if typical else 1)), thing, box))
    places.sort(key=lambda place: place[0])
    return [(thing, box) for _, thing, box in places] or [(things[0], None)]


def _known_for(whole: Concept, part: Concept, lexicon: Lexicon) -> bool:
    """An elephant is known for its trunk, but has a back only as every mammal does."""
    return part.id in whole.parts and not any(part.id in lexicon[kind].parts for kind in whole.kinds)

"""From the words of a list to what can be drawn for each."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.boards.art import Drawing, Place, alternatives, drawing, drawn_concepts
from trainer.boards.composing.extras import harmless
from trainer.boards.composing.items import Item
from trainer.key.things import OWN_PREFIX
from trainer.words import Concept, Entry, Language, load_lexicon
from trainer.words.senses import Meaning, choose_senses
from trainer.words.word_classes import class_word_of

_MAKE_BELIEVE = ("fantasy", "toys")


@dataclass(frozen=True)
class Wish:
    word: str
    meaning: Meaning | None

    @property
    def concept(self) -> str:
        if self.meaning is None:
            return ""
        return self.meaning.id if isinstance(self.meaning, Concept) else self.meaning.concept(self.word)


def wishes_of(words: Sequence[str | Entry], language: Language) -> list[Wish]:
    """An id means itself. Other words get their sense from their translation and the rest of the list."""
    entries = [Entry(" ".join(word.split())) if isinstance(word, str) else word for word in words]
    ids = {entry.word: wish for entry in entries if (wish := _by_id(entry.word, language))}
    spelt = [entry for entry in entries if entry.word not in ids]
    senses = iter(choose_senses(spelt, language, shown=drawn_concepts().__contains__))
    return [ids.get(entry.word) or Wish(entry.word, next(senses).meaning) for entry in entries]


def items_for(concepts: Sequence[Concept]) -> list[Item]:
    """Each concept that has art, with a drawing that no other has, where the library allows it."""
    chosen: dict[Concept, Drawing] = {}

    def turn(concept: Concept) -> int:
        best = drawing(concept.id)
        return 2 if best is None else int(best.concept != concept.id)

    for concept in sorted(concepts, key=turn):
        choices = alternatives(concept.id) or _examples(concept, concepts)
        taken = {art.concept for art in chosen.values()}
        if choices:
            chosen[concept] = next((art for art in choices if art.concept not in taken), choices[0])
    return [Item(concept, chosen[concept], listed=True) for concept in concepts if concept in chosen]


def _by_id(text: str, language: Language) -> Wish | None:
    if other := class_word_of(text):
        return Wish(other.word(language) or text.rpartition(":")[2], other)
    if text.startswith(OWN_PREFIX):
        return Wish(text.removeprefix(OWN_PREFIX), None)
    concept = load_lexicon().get(text) if text.count(".") >= 2 else None
    return Wish(concept.word(language), concept) if concept else None


def _examples(wanted: Concept, listed: Sequence[Concept]) -> list[Drawing]:
    """An apple shows what "fruit" means. The commonest kinds come first, unless they are on the list."""
    kinds = [concept for concept in load_lexicon() if wanted.id in concept.kinds]
    items = [Item(kind, art) for kind in kinds if (art := drawing(kind.id)) and art.concept == kind.id]
    fair = [
        item
        for item in items
        if harmless(item) and (item.concept.theme == wanted.theme or item.concept.theme not in _MAKE_BELIEVE)
    ]
    particular = {concept.id for concept in listed if drawing(concept.id)}
    fair.sort(
        key=lambda item: (
            not item.ids.isdisjoint(particular),
            item.concept.theme != wanted.theme,
            item.place is Place.CARD,
            item.concept.difficulty,
        )
    )
    return [item.drawing for item in fair]

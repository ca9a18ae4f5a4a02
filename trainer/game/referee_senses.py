"""Every word that a key makes true: its things' names, their kinds, and their parts (K13 to K15, K17)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations

from trainer.game.ruling import Reason
from trainer.key import Box, Source, Thing
from trainer.words import LANGUAGES, Concept, Language, Lexicon, Name
from trainer.words.grammar import folded_forms, plural_of, written_forms
from trainer.words.spelling import fold, one_edit_apart, squeezed, words_of

_CLOSENESS = {Reason.PICTURED: 0, Reason.SYNONYM: 0, Reason.KIND: 1, Reason.PART: 2, Reason.MATERIAL: 2}
# An elephant's trunk and a tree's are two meanings; a door's handle and a mug's are one.
_REALMS = {"animals": "animal", "body": "animal", "plants": "plant", "food": "plant", "nature": "land"}


@dataclass(eq=False)
class Sense:
    """One word in one of its meanings, with the things that show it, the most direct first."""

    concept: Concept
    name: Name
    reason: Reason
    things: list[Thing]
    # The first thing's concept, under the names that the key gives it.
    shown_by: Concept
    offered: bool
    lemma: str = ""
    # Senses with one lemma and one meaning are a single answer.
    meaning: str = ""
    exact_forms: set[str] = field(default_factory=set)

    @property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(dict.fromkeys(box for thing in self.things for box in thing.boxes))

    @property
    def closeness(self) -> int:
        return _CLOSENESS[self.reason]


class Senses:
    def __init__(
        self, things: Iterable[Thing], lexicon: Lexicon, language: Language, key_language: Language
    ) -> None:
        self._lexicon, self._language, self._key_language = lexicon, language, key_language
        self.all = self._gather(things)
        self._by_form: dict[str, list[Sense]] = defaultdict(list)
        self._by_loose_form: dict[str, list[Sense]] = defaultdict(list)
        self._forms_by_letter: dict[str, list[str]] = defaultdict(list)
        for sense in self.all:
            sense.exact_forms = set(map(squeezed, written_forms(sense.name, language)))
            for form in folded_forms(sense.name, language):
                self._by_form[form].append(sense)
            for form in _loose_forms(sense.name, language):
                self._by_loose_form[form].append(sense)
        for form in self._by_form:
            self._forms_by_letter[form[:1]].append(form)
        self._name_lemmas()
        self._group_meanings()

    def spelt(self, folded: str) -> list[Sense]:
        return self._by_form.get(folded, [])

    def loosely_spelt(self, folded: str) -> list[Sense]:
        return self._by_loose_form.get(folded, [])

    def one_slip_from(self, folded: str) -> list[Sense]:
        """The one pictured word that was obviously meant (K19). A thing's name outweighs its parts'."""
        forms = [form for form in self._forms_by_letter.get(folded[:1], ()) if one_edit_apart(folded, form)]
        near = sorted((sense for form in forms for sense in self._by_form[form]), key=lambda s: s.closeness)
        rivals = [sense for sense in near if bool(sense.closeness) == bool(near[0].closeness)]
        if len({sense.lemma for sense in rivals}) > 1 and len({sense.concept.id for sense in rivals}) > 1:
            return []
        return [sense for sense in near if sense.lemma == near[0].lemma]

    def _gather(self, things: Iterable[Thing]) -> list[Sense]:
        links = [
            (concept, reason, thing, whole)
            for thing in things
            for whole in [self._concept_of(thing)]
            for concept, reason in self._related(thing, whole)
        ]
        links.sort(key=lambda link: (_CLOSENESS[link[1]], link[3].adult))
        senses, showing = [], dict[str, list[Thing]]()
        for concept, reason, thing, whole in links:
            if concept.id in showing:
                showing[concept.id].append(thing)
                continue
            shown = showing[concept.id] = [thing]
            names = concept.names.get(self._language, ())
            rare = [_plain_name(text, "en") for text in concept.rare_names if self._language == "en"]
            for rank, name in enumerate([*names, *rare]):
                offered = rank < len(names) and not (concept.adult or whole.adult)
                why = Reason.SYNONYM if rank and reason is Reason.PICTURED else reason
                senses.append(Sense(concept, name, why, shown, whole, offered))
        return [sense for sense in senses if words_of(sense.name.text)]

    def _concept_of(self, thing: Thing) -> Concept:
        """The thing's concept, with what a person calls it first and the key file's own words last."""
        known = self._lexicon.get(thing.concept)
        concept = known or Concept(thing.concept, "other", 3, "", dict.fromkeys(LANGUAGES, ()))
        names = list(concept.names[self._language])
        given = [self._name(text, names) for text in thing.names.get(self._language, ())]
        if self._language == self._key_language:
            foreign = {name.text for spoken in concept.names.values() for name in spoken}
            written = [text for text in (thing.word, *thing.synonyms) if text not in foreign]
            names += [self._name(text, names) for text in written]
        names = list({name.text: name for name in given + names}.values())
        fallback = self._name(thing.name(self._language), [])
        return replace(concept, names={**concept.names, self._language: tuple(names or [fallback])})

    def _name(self, text: str, known: list[Name]) -> Name:
        """A person's word, with the grammar of the lexicon's name that it is a form of, if any."""
        words = self._lexicon.bare(words_of(text), self._language)
        alike = [*known, *(name for _, name in self._lexicon.named(words, self._language))]
        for name in alike:
            if "".join(words) in map(squeezed, written_forms(name, self._language)):
                return name
        return _plain_name(text if words == words_of(text) else " ".join(words), self._language)

    def _related(self, thing: Thing, whole: Concept) -> Iterator[tuple[Concept, Reason]]:
        yield whole, Reason.PICTURED
        kinds = self._with_written(whole.kinds, thing.kinds)
        # A board's file only quotes the lexicon, which may have been corrected since.
        parts = self._with_written(whole.parts, () if thing.source is Source.DRAWN else thing.parts)
        yield from ((kind, Reason.KIND) for kind in kinds)
        for part in parts:
            material = part.theme == "materials" and not part.name().plural
            yield part, Reason.MATERIAL if material else Reason.PART

    def _with_written(self, ids: tuple[str, ...], written: tuple[str, ...]) -> list[Concept]:
        """These concepts, those of any further words in the key file, and the kinds of them all."""
        concepts = [self._lexicon[id_] for id_ in ids]
        spelt_out = {
            concept.word(language) for concept in concepts for language in ("en", self._key_language)
        }
        for text in written:
            if text in spelt_out:
                continue
            found = self._lexicon.lookup(text, self._key_language) or self._lexicon.lookup(text)
            names = {self._key_language: (_plain_name(text, self._key_language),)}
            concepts.append(found[0] if found else Concept(f"own:{text.casefold()}", "other", 3, "", names))
        wider = (self._lexicon[kind] for concept in concepts for kind in concept.kinds)
        return list({concept.id: concept for concept in (*concepts, *wider)}.values())

    def _name_lemmas(self) -> None:
        """Two spellings of a word share a lemma, and so do "tijeras" and "tijera" when they mean the same."""
        lemmas: dict[str, str] = {}
        for sense in sorted(self.all, key=lambda sense: (sense.name.plural_only, not sense.name.spellings)):
            spellings = [squeezed(text) for text in (sense.name.text, *sense.name.spellings)]
            earlier = [lemmas[spelling] for spelling in spellings if spelling in lemmas]
            earlier += [
                other.lemma
                for form in folded_forms(sense.name, self._language)
                for other in self._by_form[form]
                if other.lemma and _one_meaning(sense, other)
            ]
            sense.lemma = earlier[0] if earlier else " ".join(words_of(sense.name.text))
            for spelling in spellings:
                lemmas.setdefault(spelling, sense.lemma)

    def _group_meanings(self) -> None:
        by_lemma = defaultdict(list)
        for sense in self.all:
            sense.meaning = sense.concept.id
            by_lemma[sense.lemma].append(sense)
        for senses in by_lemma.values():
            for first, second in combinations(senses, 2):
                if first.meaning != second.meaning and _one_meaning(first, second):
                    for joining in [sense for sense in senses if sense.meaning == second.meaning]:
                        joining.meaning = first.meaning


def _one_meaning(first: Sense, second: Sense) -> bool:
    """Whether a word that has both senses may be written only once (K17)."""
    one, other = first.concept, second.concept
    if one.id == other.id or one.id in other.kinds or other.id in one.kinds:
        return True
    if len({thing.concept for thing in (*first.things, *second.things)}) == 1:
        return True  # a glass is made of glass, but there is only one thing to point at
    if first.closeness == second.closeness == _CLOSENESS[Reason.PART]:
        return _REALMS.get(one.theme) == _REALMS.get(other.theme)
    # Close cousins under one name: a turtle and a tortoise are both "tortue".
    cousins = {*one.kinds[:1]} & {*other.kinds} or {*other.kinds[:1]} & {*one.kinds}
    return one.theme == other.theme and bool(cousins)


def _plain_name(text: str, language: Language) -> Name:
    return Name(text, plural=plural_of(text, language))


def _loose_forms(name: Name, language: Language) -> set[str]:
    """Numbers that the word seldom or never takes: "sands", "sheeps", "a scissor"."""
    forms = {fold(text, language) for text in (name.text, *name.spellings)}
    if name.plural_only:
        return {form[:-1] for form in forms if form.endswith(("s", "x"))}
    endings = (
        ("es",)
        if name.text.endswith(("s", "x", "z"))
        else ("s", "es")
        if name.text.endswith("sh")
        else ("s",)
    )
    regular = {fold(plural_of(name.text, language), language)} if not name.plural else set()
    return regular | {
        form + ending for form in forms for ending in endings if language != "fr" or ending == "s"
    }

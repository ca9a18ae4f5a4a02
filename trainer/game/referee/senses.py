"""Every word that a key makes true: its things' names, their kinds, and their parts (K13 to K15, K17)."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

from trainer.game.referee.links import Link, Linker
from trainer.game.ruling import Reason
from trainer.key import Box, Thing
from trainer.words import Concept, Language, Lexicon, Name
from trainer.words.grammar import folded_forms, loose_forms, written_forms
from trainer.words.spelling import one_edit_apart, squeezed, words_of

_CLOSENESS = {Reason.PICTURED: 0, Reason.SYNONYM: 0, Reason.KIND: 1, Reason.PART: 2, Reason.MATERIAL: 2}
# An elephant's trunk and a tree's are two meanings; a door's handle and a mug's are one.
_REALMS = {"animals": "animal", "body": "animal", "plants": "plant", "food": "plant", "nature": "land"}
_MALES = {"man.n.01", "male_child.n.01", "son.n.01", "prince.n.01"}
_WIDE_REGIONS = ("GB", "US", "ES", "LA")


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
    # A rare name is too loose to count as a further meaning.
    rare: bool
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

    @property
    def is_part(self) -> bool:
        return self.reason is Reason.PART or self.concept.part_only or self.concept.theme == "body"


class Senses:
    def __init__(
        self, things: Iterable[Thing], lexicon: Lexicon, language: Language, key_language: Language
    ) -> None:
        linker = Linker(lexicon, language, key_language)
        gathered = _gather([link for thing in things for link in linker.links(thing)], language)
        self.all = [sense for sense in gathered if not _is_far_fetched(sense, lexicon, language)]
        self._by_form: dict[str, list[Sense]] = defaultdict(list)
        self._language = language
        self._forms_by_letter: dict[str, list[str]] = defaultdict(list)
        for sense in self.all:
            sense.exact_forms = set(map(squeezed, written_forms(sense.name, language)))
            for form in folded_forms(sense.name, language):
                self._by_form[form].append(sense)
        for form in self._by_form:
            self._forms_by_letter[form[:1]].append(form)
        for group in _groups(self._by_form.values(), _one_word):
            headword = min(
                (sense.name for sense in group), key=lambda name: (name.plural_only, not name.spellings)
            )
            for sense in group:
                sense.lemma = " ".join(words_of(headword.text))
            meanings = _groups([[sense for sense in group if not sense.rare] or group], _one_meaning)
            meanings[0] += [sense for sense in group if sense.rare]
            for meaning in meanings:
                for sense in meaning:
                    sense.meaning = meaning[0].concept.id

    def spelt(self, folded: str) -> list[Sense]:
        return self._by_form.get(folded, [])

    def loosely_spelt(self, folded: str) -> list[Sense]:
        return self._by_loose_form.get(folded, [])

    @cached_property
    def _by_loose_form(self) -> dict[str, list[Sense]]:
        senses = defaultdict(list)
        for sense in self.all:
            for form in loose_forms(sense.name, self._language):
                senses[form].append(sense)
        return senses

    def one_slip_from(self, folded: str) -> list[Sense]:
        """The one pictured word that was obviously meant (K19). A thing's name outweighs its parts'."""
        forms = [form for form in self._forms_by_letter.get(folded[:1], ()) if one_edit_apart(folded, form)]
        near = sorted((sense for form in forms for sense in self._by_form[form]), key=lambda s: s.closeness)
        rivals = [sense for sense in near if bool(sense.closeness) == bool(near[0].closeness)]
        if len({sense.lemma for sense in rivals}) > 1 and len({sense.concept.id for sense in rivals}) > 1:
            return []
        return [sense for sense in near if sense.lemma == near[0].lemma]


def _gather(links: list[Link], language: Language) -> Iterator[Sense]:
    """Each concept once, by its most direct link."""
    links.sort(
        key=lambda link: (not link.offered and link.reason is not Reason.PICTURED, _CLOSENESS[link.reason])
    )
    showing: dict[str, list[Thing]] = {}
    for concept, reason, thing, whole, offered in links:
        if concept.id in showing:
            showing[concept.id].append(thing)
            continue
        shown = showing[concept.id] = [thing]
        names = concept.names.get(language, ())
        rare = concept.rare_names.get(language, ())
        if reason is Reason.KIND:  # a loose name for a boat ("barque") does not fit every kind of boat
            names, rare = _passed_down(names, whole), ()
        for rank, name in enumerate((*names, *rare)):
            if words_of(name.text):
                why = Reason.SYNONYM if rank and reason is Reason.PICTURED else reason
                suggested = offered and rank < len(names) and _surely_fits(name, names[:rank], reason)
                yield Sense(concept, name, why, shown, whole, suggested, rare=rank >= len(names))


def _passed_down(names: tuple[Name, ...], whole: Concept) -> tuple[Name, ...]:
    """The names of a kind that are true of this one of it: a chick is no "poule", and a boy no "niña"."""
    male = not _MALES.isdisjoint((whole.id, *whole.kinds))
    return tuple(
        name
        for at, name in enumerate(names)
        if not (name.narrow or (male and _is_feminine(name, names[:at])))
    )


def _is_feminine(name: Name, earlier: tuple[Name, ...]) -> bool:
    """Whether it is the feminine of the name before it, as "persona" is not."""
    return any(
        (last.gender, name.gender, last.text[:3]) == ("m", "f", name.text[:3]) for last in earlier[-1:]
    )


def _is_far_fetched(sense: Sense, lexicon: Lexicon, language: Language) -> bool:
    """Whether a regional word would let in the absent thing that it names everywhere else.

    In Argentina a "pera" is also a chin, but whoever writes it beside a face means a pear.
    """
    name, concept = sense.name, sense.concept
    if not name.region or concept.name(language) == name:
        return False
    if not (sense.rare or (sense.is_part and name.region not in _WIDE_REGIONS)):
        return False
    return any(
        usual == other.name(language) and not usual.region and not _are_kin(concept, other)
        for other, usual in lexicon.named(words_of(name.text), language)
    )


def _are_kin(one: Concept, other: Concept) -> bool:
    return one.id == other.id or one.id in other.kinds or other.id in one.kinds


def _surely_fits(name: Name, earlier: tuple[Name, ...], reason: Reason) -> bool:
    """A dog's claw is no talon, and a farmer may be "adulto" but not "adulta": neither is suggested."""
    if reason in (Reason.PART, Reason.MATERIAL):
        return not earlier
    return not (reason is Reason.KIND and _is_feminine(name, earlier))


def _groups(lists: Iterable[list[Sense]], related: Callable[[Sense, Sense], bool]) -> list[list[Sense]]:
    """Joins senses that share a list and are related, directly or through others."""
    group_of: dict[Sense, list[Sense]] = {}
    for senses in lists:
        for sense in senses:
            group_of.setdefault(sense, [sense])
        for first, second in combinations(senses, 2):
            if group_of[first] is not group_of[second] and related(first, second):
                group_of[first] += group_of[second]
                group_of.update(dict.fromkeys(group_of[second], group_of[first]))
    return list({id(group): group for group in group_of.values()}.values())


def _one_word(first: Sense, second: Sense) -> bool:
    """For senses with a form in common: "tijeras" and "tijera" are one word, "glasses" and "glass" two."""
    one, other = ({*map(squeezed, (s.name.text, *s.name.spellings))} for s in (first, second))
    return bool(one & other) or (bool(first.exact_forms & second.exact_forms) and _one_meaning(first, second))


def _one_meaning(first: Sense, second: Sense) -> bool:
    """Whether a word that has both senses may be written only once (K17)."""
    one, other = first.concept, second.concept
    if _are_kin(one, other):
        return True
    if len({thing.concept for thing in (*first.things, *second.things)}) == 1:
        return True  # a glass is made of glass, but there is only one thing to point at
    if first.is_part and second.is_part:
        return _REALMS.get(one.theme) == _REALMS.get(other.theme)
    # Close cousins under one name: a turtle and a tortoise are both "tortue".
    cousins = {*one.kinds[:1]} & {*other.kinds} or {*other.kinds[:1]} & {*one.kinds}
    return one.theme == other.theme and bool(cousins)

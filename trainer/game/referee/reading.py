"""Finds the word that an entry stands for, behind its article, its padding or a slip (K12, K16, K19)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trainer.game.referee.senses import Sense, Senses
from trainer.game.ruling import Reason
from trainer.words import LANGUAGES, Concept, Language, Lexicon, Name
from trainer.words.grammar import LINKS, plain_name, singulars_of, written_forms
from trainer.words.padding import PLAIN_ADJECTIVES
from trainer.words.spelling import squeezed, unaccented, words_of
from trainer.words.tables import in_dictionary

SHORTEST_SLIP = 3
LONGEST_FALSE_FRIEND = 4
MOST_WORDS = 8
CONTAINER = "container.n.01"


@dataclass(frozen=True)
class Reading:
    # The entry's words less its article and padding.
    words: list[str]
    lemma: str
    # Its pictured senses, in the order that they are handed out.
    senses: tuple[Sense, ...] = ()
    # What the lexicon makes of a word that is not pictured.
    concept: Concept | None = None
    name: Name | None = None
    real: bool = True
    slip: bool = False


class Reader:
    def __init__(self, senses: Senses, lexicon: Lexicon, language: Language) -> None:
        self._senses, self._lexicon, self._language = senses, lexicon, language

    def bare(self, text: str) -> list[str]:
        return self._lexicon.bare(words_of(text), self._language)

    def read(self, words: list[str]) -> Reading:
        named = self._named(words)
        if named and named.senses:
            return named
        if named:
            return self._padded_name(words, named.concept) or named
        if meant := self._meant(words):
            return Reading(words, meant[0].lemma, tuple(meant), slip=True)
        real = len("".join(words)) > 1 and all(self._is_real(word) for word in words)
        padded = self._padded(words) if real and 1 < len(words) <= MOST_WORDS else None
        return padded or Reading(words, self._lemma(words), real=real)

    def _named(self, words: list[str]) -> Reading | None:
        """The reading of words that are, as they stand, a name in the key or in the lexicon."""
        typed, folded = "".join(words), self._folded(words)
        known = self._lexicon.named(words, self._language)
        senses = self._senses.spelt(folded)
        exact = [sense for sense in senses if typed in sense.exact_forms]
        # A missing accent is forgiven, but an accent that makes another word is meant: papá is no papa.
        if known and typed != folded and typed in map(squeezed, written_forms(known[0].name, self._language)):
            senses = exact
        if senses:
            ordered = sorted(
                senses, key=lambda sense: (sense not in exact, not _is_headword(typed, sense, exact))
            )
            return Reading(words, ordered[0].lemma, tuple(ordered))
        diminutive = self._language == "es" and folded.removesuffix("s").endswith(("ito", "ita"))
        loose = self._senses.loosely_spelt(folded) if diminutive or not known else []
        if known:
            concept, name = known[0]
            # Any house is a "casita", but a car is no "cochecito", which is a pram.
            loose = [sense for sense in loose if sense.concept.id in concept.kinds and not sense.closeness]
            if not loose:
                return Reading(words, " ".join(words_of(name.text)), concept=concept, name=name)
        if loose:
            slip = not (diminutive or all(map(self._in_dictionary, words)))
            return Reading(words, loose[0].lemma, tuple(loose), slip=slip)
        return None

    def _meant(self, words: list[str]) -> list[Sense]:
        """A real word is never corrected, nor is another language's word for something else."""
        folded = self._folded(words)
        if len(folded) < SHORTEST_SLIP or all(map(self._is_word, words)):
            return []
        meant = self._senses.one_slip_from(folded)
        if meant and len(folded) <= LONGEST_FALSE_FRIEND:
            others = (language for language in LANGUAGES if language != self._language)
            foreign = {named.concept.id for other in others for named in self._lexicon.named(words, other)}
            return [] if foreign and foreign.isdisjoint(sense.concept.id for sense in meant) else meant
        return meant

    def _padded(self, words: list[str]) -> Reading | None:
        """The noun inside "cute cat", "chat noir" or "cup of cocoa"."""
        for head, rest in self._heads(words):
            if self._are_plain(rest):
                return head
            if not head.senses:
                return None
            phrase = " ".join(words)
            compound = any(map(self._in_dictionary, (phrase, *singulars_of(phrase, self._language))))
            if part := self._part_of_named_whole(head, rest):
                return self._as_compound(words, part) if compound and self._language == "en" else head
            return None if compound else head  # a sea cow is no cow
        return None

    def _padded_name(self, words: list[str], concept: Concept | None) -> Reading | None:
        """A name of the lexicon that, beside this picture, is only a padded word.

        Any cat may be a "black cat", but a goldfish is more than a "poisson rouge". And beside a house cat,
        "big cat" is only a way to get a B.
        """
        if len(words) < 2 or not concept:
            return None
        if concept.theme == "food" and words[1] in ("of", "de"):  # any cup may be a "cup of tea"
            holder = self._named(words[:1])
            if holder and any(CONTAINER in sense.concept.kinds for sense in holder.senses):
                return holder
        english = (words_of(name.text) for name in concept.names["en"])
        described = any(name[1:] and name[0] in PLAIN_ADJECTIVES["en"] for name in english)
        for adjective, noun in ((words[0], words[1:]), (words[-1], words[:-1])):
            head = self._named(noun) if self._are_plain([adjective]) else None
            if head and head.senses:
                pictured = any(not s.closeness and s.concept.id in concept.kinds for s in head.senses)
                if (described and pictured) or self._folded(words)[0] != self._folded(noun)[0]:
                    return head
        return None

    def _heads(self, words: list[str]) -> Iterator[tuple[Reading, list[str]]]:
        """Names inside a phrase, likeliest first, each with the words around it."""
        links = LINKS[self._language]
        end = next((at for at, word in enumerate(words) if at and word in links), len(words))
        if self._language == "en":
            while end > 1 and self._may_trail(words[end - 1]):
                end -= 1
            spans = [(start, stop) for start in range(end) for stop in range(len(words), end - 1, -1)]
        else:
            # "Petit" and "grande" are nouns too, but not when another noun follows.
            starts = sorted(range(end), key=lambda start: self._are_plain(words[start : start + 1]))
            spans = [(start, stop) for start in starts for stop in range(len(words), start, -1)]
        for start, stop in spans:
            if head := self._named(words[start:stop]):
                yield head, words[:start] + words[stop:]

    def _may_trail(self, word: str) -> bool:
        """As in "dog running" or "car, red"."""
        named = self._named([word])
        if word.endswith("ing"):
            return not named or (named.concept is not None and named.concept.theme == "sports")
        return not named and self._are_plain([word])

    def _part_of_named_whole(self, head: Reading, rest: list[str]) -> Sense | None:
        """The door of "car door", when the car is pictured with one."""
        whole = self._named(self.bare(" ".join(word for word in rest if word not in LINKS[self._language])))
        owners = {thing.concept for sense in whole.senses for thing in sense.things} if whole else set()
        parts = (sense for sense in head.senses if sense.reason is not Reason.KIND)
        return next((sense for sense in parts if owners & {thing.concept for thing in sense.things}), None)

    def _as_compound(self, words: list[str], part: Sense) -> Reading:
        text = " ".join([*words[: -len(words_of(part.name.text))], part.name.text])
        lemma = " ".join(words_of(text))
        name = plain_name(text, "en")
        return Reading(words, lemma, (replace(part, name=name, lemma=lemma),))

    def _are_plain(self, words: list[str]) -> bool:
        return all(unaccented(word, self._language) in PLAIN_ADJECTIVES[self._language] for word in words)

    def _folded(self, words: list[str]) -> str:
        return unaccented("".join(words), self._language)

    def _in_dictionary(self, text: str) -> bool:
        return in_dictionary(unaccented(text, self._language), self._language)

    def _is_word(self, word: str) -> bool:
        return word in LINKS[self._language] or self._in_dictionary(word)

    def _is_real(self, word: str) -> bool:
        """The dictionary lacks rare plurals, and some names of the lexicon."""
        if self._is_word(word) or self._lexicon.named([word], self._language):
            return True
        return any(map(self._in_dictionary, singulars_of(word, self._language)))

    def _lemma(self, words: list[str]) -> str:
        """For a word outside the lexicon: its singular, if the dictionary has one."""
        text = unaccented(" ".join(words), self._language)
        singulars = () if text.endswith("ss") else singulars_of(text, self._language)
        return next(filter(self._in_dictionary, singulars), text)


def _is_headword(typed: str, sense: Sense, exact: list[Sense]) -> bool:
    """Written in full, "glasses" are spectacles before they are tumblers."""
    return any(
        other.lemma == sense.lemma and typed in map(squeezed, (other.name.text, *other.name.spellings))
        for other in exact
    )

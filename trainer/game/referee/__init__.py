"""Judges typed words against an answer key, by rules K12 to K19."""

from collections.abc import Iterable
from functools import cached_property

from trainer.errors import WordspotError
from trainer.game.options import TaughtWord
from trainer.game.referee.links import Linker
from trainer.game.referee.phrases import explain
from trainer.game.referee.places import plainest_first
from trainer.game.referee.reading import Reader, Reading
from trainer.game.referee.senses import Sense, Senses
from trainer.game.referee.taught import as_taught
from trainer.game.referee.variants import join_variants
from trainer.game.ruling import Reason, Ruling
from trainer.i18n import Message
from trainer.key import AnswerKey, Box, Inscription, Status, Thing
from trainer.words import LANGUAGES, Concept, Language, Name, load_lexicon
from trainer.words.grammar import singulars_of, written_forms
from trainer.words.padding import VAGUE_NOUNS
from trainer.words.spelling import fold, one_edit_apart, unaccented, words_of

LONGEST_ENTRY = 100
LONGEST_INSCRIBED_PHRASE = 5
_THEMES_WITH_BELONGINGS = ("people", "fantasy")

# One letter, several ("ABC" or a list), or None for any.
Letters = str | Iterable[str] | None
# What a player has written so far: (lemma, meaning) -> the entry that used it up.
_Used = dict[tuple[str, str], str]


class RefereeError(WordspotError):
    """The referee was given no real letter or language."""


class Referee:
    """It keeps nothing from one list to the next, so threads may share it."""

    def __init__(
        self,
        key: AnswerKey,
        language: Language = "en",
        strict_spelling: bool = False,
        taught: Iterable[TaughtWord] = (),
        foreign_language: str | None = None,
    ) -> None:
        if language not in LANGUAGES:
            raise RefereeError(Message("lexicon.not_a_language", name=language))
        self.key = key
        self.language = language
        self.strict_spelling = strict_spelling
        self._lexicon = as_taught(load_lexicon(), tuple(taught), language, foreign_language or "")
        self._senses = Senses(key.sure_things, self._lexicon, language, key.language)
        join_variants(self._senses.all)
        self._linker = Linker(self._lexicon, language, key.language)
        self._reader = Reader(self._senses, self._lexicon, language)

    def judge(self, letter: Letters, words: Iterable[str]) -> list[Ruling]:
        """One ruling for each entry of one player's list, in order."""
        letters = self._letters(letter)
        used: _Used = {}
        return [self._rule(word, letters, used) for word in ([words] if isinstance(words, str) else words)]

    def answers(self, letter: Letters = None) -> list[Ruling]:
        """The longest list that a player could be told to write: things first, then kinds, then parts."""
        letters = self._letters(letter)
        used: _Used = {}
        offered = [sense for sense in self._senses.all if sense.offered]
        suitable = {sense.concept.id for sense in offered}
        rulings = []
        for sense in sorted(offered, key=lambda sense: (sense.closeness, sense.reason is Reason.SYNONYM)):
            forms = written_forms(sense.name, self.language)
            form = next((form for form in forms if self._starts_with(letters, self._reader.bare(form))), None)
            if form and (sense.lemma, sense.meaning) not in used:
                rulings.append(self._rule(form, letters, used))
        return [ruling for ruling in rulings if ruling.accepted and ruling.concept in suitable]

    def _letters(self, letter: Letters) -> str:
        if letter is None:
            return ""
        given = "".join(letter)
        letters = "".join(dict.fromkeys(fold(each, self.language)[:1] for each in "".join(words_of(given))))
        if given.strip().lower() in ("œ", "æ"):
            letters = letters[0]
        if not letters.isalpha():
            raise RefereeError(Message("game.not_a_letter", given=repr(given[:20])))
        return letters

    def _starts_with(self, letters: str, words: list[str]) -> bool:
        return not letters or unaccented(words[0], self.language)[:1] in letters

    def _rule(self, typed: str, letters: str, used: _Used) -> Ruling:
        typed = typed.encode(errors="replace").decode()  # half of a surrogate pair could not be saved
        if len(typed) > LONGEST_ENTRY:
            return self._refuse(typed, Reason.TOO_LONG, Reading([], typed.strip()[:LONGEST_ENTRY]))
        words = self._reader.bare(typed)
        if not words:
            return self._refuse(typed, Reason.EMPTY, Reading([], typed.strip()))
        reading = self._reader.read(words)
        if not self._starts_with(letters, words):
            return self._refuse(typed, Reason.WRONG_LETTER, reading, letters=letters)
        if not self._starts_with(letters, reading.words):
            return self._refuse(typed, Reason.PADDING, reading, " ".join(reading.words), letters)
        if reading.slip and self.strict_spelling:
            return self._refuse(typed, Reason.MISSPELT, reading, self._meant(reading, reading.senses[0]))
        answers = [(sense.lemma, sense.meaning) for sense in reading.senses] or [(reading.lemma, "")]
        free = next((at for at, answer in enumerate(answers) if answer not in used), None)
        if free is None:
            return self._refuse(typed, Reason.REPEAT, reading, used[answers[0]])
        if not reading.senses:
            used[answers[0]] = reading.name.text if reading.name else " ".join(reading.words)
            return self._not_pictured(typed, reading)
        used[answers[free]] = " ".join(typed.split())
        return self._accept(typed, reading, reading.senses[free])

    def _accept(self, typed: str, reading: Reading, sense: Sense) -> Ruling:
        reason = Reason.SLIP if reading.slip else sense.reason
        word = Name(self._meant(reading, sense)) if reading.slip else sense.name
        thing, whole, boxes = self._shown(sense)
        separate = not (sense.concept.part_only or sense.concept.theme == "body")
        belonging = reason is Reason.PART and separate and whole.theme in _THEMES_WITH_BELONGINGS
        return Ruling(
            word=typed,
            verdict=reason.verdict,
            reason=reason,
            explanation=explain(reason, self.language, word, whole.name(self.language), belonging=belonging),
            concept=sense.concept.id,
            thing=thing.concept,
            lemma=sense.lemma,
            boxes=boxes,
            theme=sense.concept.theme,
        )

    def _shown(self, sense: Sense) -> tuple[Thing, Concept, tuple[Box, ...]]:
        """The thing that the reason names, its concept, and the word's places with that thing's first."""
        if sense.reason not in (Reason.PART, Reason.MATERIAL):
            return sense.things[0], sense.shown_by, sense.boxes
        places = plainest_first(sense.concept, sense.things, self._lexicon)
        thing = places[0][0]
        return thing, self._linker.concept_of(thing), tuple(dict.fromkeys(box for _, box in places if box))

    def _meant(self, reading: Reading, sense: Sense) -> str:
        """The right spelling nearest to a slip: "tomatoes" for "tomatos"."""
        typed = fold("".join(reading.words), self.language)
        forms = written_forms(sense.name, self.language)
        if typed.endswith("s") and not sense.name.text.endswith("s"):
            forms.sort(key=lambda form: form != sense.name.plural)
        return next((form for form in forms if one_edit_apart(typed, fold(form, self.language))), forms[0])

    def _not_pictured(self, typed: str, reading: Reading) -> Ruling:
        folded = fold("".join(reading.words), self.language)
        if inscription := self._inscription_of(folded, reading.name):
            boxes = (inscription.box,) if inscription.box else ()
            return self._refuse(typed, Reason.INSCRIPTION, reading, boxes=boxes)
        if folded in VAGUE_NOUNS[self.language]:
            return self._refuse(typed, Reason.TOO_GENERAL, reading, " ".join(reading.words))
        if doubtful := self._doubtful.spelt(folded):
            return self._refuse(typed, Reason.UNSURE, reading, boxes=doubtful[0].boxes)
        return self._refuse(typed, Reason.ABSENT if reading.real else Reason.NOT_A_WORD, reading)

    def _refuse(
        self,
        typed: str,
        reason: Reason,
        reading: Reading,
        quoted: str = "-",
        letters: str = "",
        boxes: tuple[Box, ...] = (),
    ) -> Ruling:
        sense = reading.senses[0] if reading.senses else None
        concept = sense.concept if sense else reading.concept
        return Ruling(
            word=typed,
            verdict=reason.verdict,
            reason=reason,
            explanation=explain(reason, self.language, Name(quoted), letters=letters.upper()),
            concept=concept.id if concept else None,
            thing=sense.things[0].concept if sense else None,
            lemma=reading.lemma,
            boxes=sense.boxes if sense else boxes,
            theme=concept.theme if concept else None,
        )

    def _inscription_of(self, folded: str, name: Name | None) -> Inscription | None:
        """Changing the number or the spelling does not hide the copying (K18)."""
        forms = [fold(form, self.language) for form in written_forms(name, self.language)] if name else []
        candidates = (folded, *(forms or singulars_of(folded, self.language)))
        return next((self._inscribed[form] for form in candidates if form in self._inscribed), None)

    @cached_property
    def _inscribed(self) -> dict[str, Inscription]:
        inscribed: dict[str, Inscription] = {}
        for inscription in self.key.inscriptions:
            words = [unaccented(word, self.language) for word in words_of(inscription.text)]
            for start in range(len(words)):
                for length in range(1, LONGEST_INSCRIBED_PHRASE + 1):
                    phrase = "".join(words[start : start + length])
                    named = self._lexicon.named(
                        [phrase], self.language
                    )  # its forms are known: "cares" is no car
                    singulars = [] if named else singulars_of(phrase, self.language)
                    for form in (
                        phrase,
                        *(s for s in singulars if not self._lexicon.named([s], self.language)),
                    ):
                        inscribed.setdefault(form, inscription)
        return inscribed

    @cached_property
    def _doubtful(self) -> Senses:
        things = [thing for thing in self.key.things if thing.status is Status.MAYBE]
        return Senses(things, self._lexicon, self.language, self.key.language)

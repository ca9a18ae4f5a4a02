"""Marking a typed answer, in Practice and in homework: what is right, and what a near miss got wrong."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from trainer.i18n import LANGUAGES, Language, Message
from trainer.lessons.vocabulary import LessonWord, labelled
from trainer.words import Name, load_lexicon, with_article
from trainer.words.other_languages import articles_of
from trainer.words.spelling import fold, one_edit_apart, squeezed

_ARTICLES = {
    "en": ("the", "a", "an", "some"),
    "fr": ("de la", "de l'", "le", "la", "l'", "les", "un", "une", "des", "du"),
    "es": ("el", "la", "los", "las", "un", "una", "unos", "unas"),
}
# An article is as right as the others of its group.
_ALIKE = {
    "fr": (("le", "un", "du"), ("la", "une", "de la"), ("les", "des")),
    "es": (("el", "un"), ("la", "una"), ("los", "unos"), ("las", "unas")),
}
_ELIDED = {"m": ("un",), "f": ("une",), "mf": ("un", "une")}
_SHORTEST_SLIP = 4


class Fault(StrEnum):
    NO_ARTICLE = "no_article"
    WRONG_ARTICLE = "wrong_article"
    ACCENTS = "accents"
    SPELLING = "spelling"


@dataclass(frozen=True)
class Strictness:
    """Whether articles count, and whether accents do."""

    articles: bool = False
    accents: bool = False


class Answer(NamedTuple):
    """One right word, and the articles that it may have, the taught one first."""

    text: str
    articles: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return labelled(self.articles[0] if self.articles else "", self.text)


class Mark(NamedTuple):
    right: bool
    # An answer can be right in spite of a fault that does not count. A wrong one with none is another word.
    fault: Fault | None = None
    answer: Answer | None = None

    @property
    def message(self) -> Message | None:
        return (
            Message(f"answers.{self.fault}", answer=self.answer.label) if self.fault and self.answer else None
        )


def answers_for(word: LessonWord, language: str) -> list[Answer]:
    """The teacher's word first, then her other forms, then the lexicon's names and plurals for the thing."""
    answers = [_answer(word.article, word.text, word.gender, language)]
    answers += [_answer(*parted(form, language), "", language) for form in word.also]
    concept = load_lexicon().get(word.concept)
    if concept and language in LANGUAGES:
        answers += answers_of_names(concept.names.get(language, ()), language)
    # Her article is the right one for her word, whatever the lexicon says.
    return [answer for at, answer in enumerate(answers) if not at or answer.text != word.text]


def answers_of_names(names: Sequence[Name], language: Language) -> Iterator[Answer]:
    for name in names:
        forms = [name._replace(text=text) for text in (name.text, *name.spellings)]
        if name.plural and not name.plural_only:
            forms.append(name._replace(text=name.plural, plural_only=True))
        for form in forms:
            for gender in ("m", "f") if form.gender == "mf" else (form.gender,):
                article = with_article(form._replace(gender=gender), language).removesuffix(form.text)
                yield _answer(article.strip(), form.text, gender or "", language)


def mark(typed: str, answers: Sequence[Answer], language: str, strictness: Strictness | None = None) -> Mark:
    """Case, spacing and hyphens never count. A slip of one letter is wrong, but is told as such."""
    strictness = strictness or Strictness()
    hers = [article for answer in answers for article in answer.articles]
    readings = dict.fromkeys([("", typed), parted(typed, language), parted(typed, language, hers)])
    marks = [_against(*reading, answer, language, strictness) for answer in answers for reading in readings]
    order = (None, *Fault)
    near = (each for each in marks if each.answer)
    return min(near, key=lambda each: (not each.right, order.index(each.fault)), default=Mark(False))


def articles_in(language: str) -> tuple[str, ...]:
    return _ARTICLES.get(language) or tuple(articles_of(language))


def parted(text: str, language: str, articles: Sequence[str] = ()) -> tuple[str, str]:
    """The article that it starts with, if any, and the rest."""
    text = " ".join(re.sub("[’ʼ´`]", "'", text).split())
    for article in articles or articles_in(language):
        start = labelled(article, "")
        if text.lower().startswith(start) and text[len(start) :].strip():
            return article, text[len(start) :].strip()
    return "", text


def _answer(article: str, text: str, gender: str, language: str) -> Answer:
    own = [each.strip() for each in article.replace("’", "'").split("/") if each.strip()]
    alike = [other for group in _ALIKE.get(language, ()) if set(own) & set(group) for other in group]
    if language == "fr" and own:
        elided = with_article(Name(text, "m"), "fr").startswith("l'") and "les" not in alike
        if elided:
            alike = [other for other in alike if other in ("un", "une")] or [*_ELIDED.get(gender, ())]
            alike += ["l'", "de l'"]
    return Answer(text, tuple(dict.fromkeys([*own, *alike])))


def _against(article: str, text: str, answer: Answer, language: str, strictness: Strictness) -> Mark:
    typed, wanted = (fold(each, "es" if language == "es" else "en") for each in (text, answer.text))
    if not typed:
        return Mark(False)
    if typed != wanted:
        slip = len(wanted) >= _SHORTEST_SLIP and one_edit_apart(typed, wanted)
        return Mark(False, Fault.SPELLING, answer) if slip else Mark(False)
    faults = []
    if answer.articles and article not in answer.articles and (article or strictness.articles):
        faults.append((strictness.articles, Fault.WRONG_ARTICLE if article else Fault.NO_ARTICLE))
    if squeezed(text) != squeezed(answer.text):
        faults.append((strictness.accents, Fault.ACCENTS))
    counts, fault = max(faults, key=lambda each: each[0], default=(False, None))
    return Mark(not counts, fault, answer)

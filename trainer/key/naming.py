"""Matching and ordering the words that people type for things."""

from collections.abc import Iterable

from trainer.words import Concept, Language, Name, initial
from trainer.words.spelling import fold, unaccented, without_article, words_of


def alphabetical(text: str) -> tuple[str, str]:
    """A sort key that files é with e and œ with oe, and puts ñ after n."""
    return unaccented(" ".join(words_of(text)), "es").replace("ñ", "n~"), text


def by_initial(words: Iterable[str], language: Language) -> dict[str, list[str]]:
    """Both the initials and their words are in alphabetical order."""
    letters: dict[str, list[str]] = {}
    for word in sorted(words, key=alphabetical):
        letters.setdefault(initial(word, language), []).append(word)
    return {letter: letters[letter] for letter in sorted(letters, key=alphabetical) if letter}


def listed_name(concept: Concept, word: str, language: Language, *, singular: bool = False) -> Name | None:
    """Which of the concept's names a typed word is, whatever its case, accents or article.

    A plural comes back as a plural-only name, unless `singular`.
    """
    forms: list[tuple[str, Name]] = []
    for name in concept.names.get(language, ()):
        forms += [(text, name._replace(text=text)) for text in (name.text, *name.spellings)]
    for name in concept.names.get(language, ()):
        if name.plural:
            forms.append(
                (name.plural, name if singular else name._replace(text=name.plural, plural_only=True))
            )
    words = words_of(word)
    for typed in (words, without_article(words, language)):
        matches = [form for form in forms if fold(form[0], language) == fold(" ".join(typed), language)]
        if matches:
            return min(matches, key=lambda form: words_of(form[0]) != typed)[1]
    return None

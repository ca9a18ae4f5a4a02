"""The referee's reasons, in words that a child can read."""

from dataclasses import dataclass

from trainer.game.ruling import Reason
from trainer.i18n import text
from trainer.words import Language, Name
from trainer.words.grammar import definite, elides
from trainer.words.proper_names import takes_no_article

_OF_THE = {"fr": {"le": "du", "les": "des"}, "es": {"el": "del"}}
_NOTHING = Name("-")


def explain(
    reason: Reason,
    language: Language,
    word: Name = _NOTHING,
    thing: Name = _NOTHING,
    letters: str = "",
    belonging: bool = False,
) -> str:
    """`belonging` is for a part that is a thing in its own right, such as a doctor's stethoscope."""
    phrase = "belonging" if belonging else reason.value
    if reason is Reason.PICTURED and takes_no_article(thing, language):
        phrase = "named"  # the Spanish "hay" wants an article
    if letters[1:]:
        letters = text("referee.or", language, others=list(letters[:-1]), last=letters[-1])
    nouns = {"word": _Noun(word, language), "thing": _Noun(thing, language)}
    sentence = text(f"referee.{phrase}", language, letters=letters, **nouns)
    return sentence[0].upper() + sentence[1:]


@dataclass
class _Noun:
    name: Name
    language: Language

    def __format__(self, form: str) -> str:
        name, language = self.name, self.language
        match form:
            case "a":
                return _spanish_indefinite(name) if language == "es" else _indefinite(name)
            case "the":
                return _the(name, language)
            case "of":
                return f"d'{name.text}" if elides(name.text) else f"de {name.text}"
            case "of_the":
                return _of_the(name, language)
            case "is":
                return text("referee.is", language, n=1 + name.plural_only)
        return name.text


def _the(name: Name, language: Language) -> str:
    """A word of unknown gender is quoted instead."""
    if language == "en" or name.gender:
        return definite(name, language)
    return f"« {name.text} »" if language == "fr" else f"«{name.text}»"


def _of_the(name: Name, language: Language) -> str:
    if language == "fr" and takes_no_article(name, language) and elides(name.text):
        return f"d'{name.text}"
    article, _, rest = _the(name, language).partition(" ")
    joined = _OF_THE.get(language, {}).get(article)
    return f"{joined} {rest}" if joined else f"de {_the(name, language)}"


def _indefinite(name: Name) -> str:
    if name.plural_only or not name.plural:
        return name.text
    vowel = name.text.startswith((*"aeiou", "hour")) and not name.text.startswith(
        ("uni", "eu", "uk", "ut", "ew")
    )
    return f"an {name.text}" if vowel else f"a {name.text}"


def _spanish_indefinite(name: Name) -> str:
    if name.plural_only or not name.plural or not name.gender:
        return name.text
    return f"una {name.text}" if definite(name, "es").startswith("la ") else f"un {name.text}"

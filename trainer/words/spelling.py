"""What is ignored when two typed words are compared: case, accents, spacing and articles."""

import re
import unicodedata
from functools import lru_cache

from trainer.i18n import Language

# Letters that Unicode does not take apart, and the apostrophes that it counts as letters or accents.
_RESPELT = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ʼ": "'", "´": "'"})
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")

# A number or "pair of" counts as an article: it says how many, not what.
_ARTICLES: dict[Language, re.Pattern[str]] = {
    "en": re.compile(r"(?:(?:the|an?|some|\d+) )?(?:pairs? of )?"),
    "fr": re.compile(r"(?:(?:de la|de l|les?|la|l|une?|des|du|\d+) )?(?:paires? de? )?"),
    "es": re.compile(r"(?:(?:el|las?|los|unas?|unos|un|\d+) )?(?:par(?:es)? de )?"),
}


def words_of(text: str) -> list[str]:
    """The words of a text in lower case, accents kept and punctuation dropped."""
    if not text.isascii():
        text = _INVISIBLE.sub("", text).translate(_RESPELT)
        text = unicodedata.normalize("NFKC", text).casefold().translate(_RESPELT)
        text = _ACCENTS.sub("", unicodedata.normalize("NFC", text))
    return _WORD.findall(text.lower())


@lru_cache(maxsize=4096)
def _plain(letter: str) -> str:
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", letter)))


def unaccented(word: str, language: Language) -> str:
    """Spanish keeps its ñ, which is a letter of its own."""
    if word.isascii():
        return word
    kept = "ñ" if language == "es" else ""
    return "".join([letter if letter < "\x80" or letter == kept else _plain(letter) for letter in word])


def squeezed(text: str) -> str:
    """Equal for "Pâte à sel" and "pâte-à-sel", but not for "pâté"."""
    return "".join(words_of(text))


def fold(text: str, language: Language) -> str:
    """Equal for all the ways to type one form of a word: "Ice-cream" and "icecream", "œuf" and "oeuf"."""
    if text.isascii() and text.isalpha():  # most words, and much quicker
        return text.lower()
    return unaccented(squeezed(text), language)


def without_article(words: list[str], language: Language) -> list[str]:
    article = _ARTICLES[language].match(" ".join(words))
    return words[article.group().count(" ") :] if article else words


def initial(text: str, language: Language = "en") -> str:
    """The capital letter that a word counts for (K12); empty if it has none."""
    words = without_article(words_of(text), language)
    return unaccented(words[0], language)[:1].upper() if words else ""


def one_edit_apart(first: str, second: str) -> bool:
    """One letter added, dropped or changed, or two neighbours swapped."""
    if len(first) > len(second):
        first, second = second, first
    if len(second) - len(first) > 1 or first == second:
        return False
    at = next((i for i, letter in enumerate(first) if letter != second[i]), len(first))
    if len(first) < len(second):
        return first[at:] == second[at + 1 :]
    swapped = first[at : at + 2] == second[at : at + 2][::-1] and first[at + 2 :] == second[at + 2 :]
    return swapped or first[at + 1 :] == second[at + 1 :]

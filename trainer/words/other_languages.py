"""Languages that the lexicon lacks. Their words reach it through the teacher's translations."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from trainer.i18n import LANGUAGES, Language
from trainer.words.spelling import unaccented, without_article, words_of
from trainer.words.tables import in_dictionary

# A language's tag, as browsers and voices know it: "de", "pt-BR".
TAG = r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*"
UNDETERMINED = "und"
# Those that a menu offers. Any other tag serves as well.
_COMMON = (
    "ar bg br ca cs cy da de el eo et eu fa fi ga gd gl he hi hr hu id is it ja ko la lt lv mi nb nl pl pt"
    " ro ru sk sl sq sr sv sw ta th tr uk ur vi zh"
)
COMMON = _COMMON.split()
_ARTICLES = {
    "de": "der die das ein eine",
    "it": "il lo la l' i gli le un uno una un'",
    "pt": "o a os as um uma",
    "nl": "de het een",
    "ca": "el la l' els les un una",
    "sv": "en ett",
    "da": "en et",
    "nb": "en ei et",
    "el": "ο η το οι τα",
    "cy": "y yr",
}
# The scripts that mostly serve one language.
_SCRIPTS = {"GREEK": "el", "HEBREW": "he", "HANGUL": "ko", "HIRAGANA": "ja", "KATAKANA": "ja", "THAI": "th"}
_FIRST_WORD = re.compile(r"(\w+['’]|\w+ )\s*(\w.*)")
_ENOUGH_WORDS = 3


def articles_of(tag: str) -> list[str]:
    return _ARTICLES.get(tag.split("-")[0], "").split()


def parted(text: str, tag: str) -> tuple[str, str]:
    """The article, if there is one, and the word."""
    match = _FIRST_WORD.fullmatch(text)
    if match and match[1].strip().lower().replace("’", "'") in articles_of(tag):
        return match[1].strip(), match[2]
    return "", text


def is_written_in(text: str, language: Language) -> bool:
    words = without_article(words_of(text), language)
    return bool(words) and all(
        in_dictionary(unaccented(word, language), language)
        for word in words
        if len(word) > 1 or not words[1:]
    )


def language_of(texts: Sequence[str], among: Sequence[Language] = LANGUAGES) -> Language | None:
    """The lexicon's language that more than half of the texts are written in. The first wins a tie."""
    counts = {language: sum(is_written_in(text, language) for text in texts) for language in among}
    best = max(counts, key=counts.__getitem__)
    return best if 2 * counts[best] > len(texts) else None


def other_language_of(labels: Sequence[str]) -> str:
    """The tag of words, with their articles, that are in none of the lexicon's languages; else nothing."""
    articles = Counter(tag for label in labels for tag in _ARTICLES if parted(label, tag)[0])
    tag = next((tag for tag, count in articles.most_common(1) if 3 * count >= len(labels)), "")
    if language_of(labels) and (not tag or language_of([parted(label, tag)[1] for label in labels])):
        return ""
    scripts = (unicodedata.name(letter, "?").split()[0] for label in labels for letter in label)
    tag = tag or next((_SCRIPTS[script] for script in scripts if script in _SCRIPTS), "")
    # A word or two that no dictionary has may be slips, or names.
    told = len(labels) >= _ENOUGH_WORDS or (tag and not any(map(_has_known_article, labels)))
    return (tag or UNDETERMINED) if told else ""


def _has_known_article(label: str) -> bool:
    words = words_of(label)
    return any(without_article(words, language) != words for language in LANGUAGES)

"""Plurals and articles."""

import re
from itertools import product

from trainer.i18n import Language
from trainer.words.concepts import Concept, Name
from trainer.words.proper_names import takes_no_article
from trainer.words.spelling import fold, unaccented, words_of

_Rules = list[tuple[re.Pattern[str], str]]


def _rules(*pairs: tuple[str, str]) -> _Rules:
    return [(re.compile(ending + "$", re.IGNORECASE), plural) for ending, plural in pairs]


# The first rule that fits makes the plural.
_PLURALS: dict[Language, _Rules] = {
    "en": _rules(
        (r"(sheep|deer|fish|moose|craft|bison|salmon|trout)", r"\1"),
        (r"(child)", r"\1ren"),
        (r"(?<!hu)(?<!sha)(?<!cai)(?<!cay)(?<!otto)(?<!talis)(?<!dober)(?<!ro)(m)an", r"\1en"),
        (r"(f)oot", r"\1eet"),
        (r"(t)ooth", r"\1eeth"),
        (r"(?<!mon)(g)oose", r"\1eese"),
        (r"(m|\bl|woodl)ouse", r"\1ice"),
        (r"(kni|wi|\bli)fe", r"\1ves"),
        (r"(lea|loa|shea|thie|[ae]l|wol|scar|hoo)f", r"\1ves"),
        (r"(tomato|potato|hero|echo|volcano|mosquito|domino|torpedo)", r"\1es"),
        (r"(stomach|monarch)", r"\1s"),
        (r"([sxz]|[cs]h)", r"\1es"),
        (r"([^aeiou])y", r"\1ies"),
        (r"(.)", r"\1s"),
    ),
    "fr": _rules(
        (r"([sxz])", r"\1"),
        (r"\b(pneu|bleu|landau|émeu|bal|carnaval|chacal|festival|narval|récital|serval|caracal)", r"\1s"),
        (r"(au|eu|bijou|caillou|\bchou|genou|hibou|joujou|\bpou)", r"\1x"),
        (r"(vitr|cor|trav|soupir|\bém)ail", r"\1aux"),
        (r"al", "aux"),
        (r"\bœil", "yeux"),
        (r"(.)", r"\1s"),
    ),
    "es": _rules(
        (r"z", "ces"),
        (r"a(men|gen|rgen)", r"á\1es"),
        (r"e(rmen)", r"é\1es"),
        (r"o(ven|men)", r"ó\1es"),
        *((f"{marked}([ns])", rf"{plain}\1es") for marked, plain in zip("áéóú", "aeou", strict=True)),
        (r"(?<![aeo])í([ns])", r"i\1es"),
        (r"([aeo]ís|\b[^aeiouáéíóú]*[aeiou]s)", r"\1es"),
        (r"([sx])", r"\1"),
        (r"([aeiouáéíóú][lrndjy])", r"\1es"),
        (r"(.)", r"\1s"),
    ),
}
# Everything that a plural ending may have come from. Used on typed words, so it errs on the generous side.
_SINGULARS: dict[Language, tuple[tuple[str, str], ...]] = {
    "en": (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man")),
    "fr": (("s", ""), ("x", ""), ("aux", "al"), ("aux", "ail")),
    "es": (("s", ""), ("es", ""), ("ces", "z")),
}
# What follows one of these words does not agree: "pommes de terre", "birds of prey".
LINKS: dict[Language, frozenset[str]] = {
    "en": frozenset({"of", "in", "on", "with"}),
    "fr": frozenset({"de", "d", "du", "des", "à", "a", "au", "aux", "en", "pour", "sans", "sur", "avec"}),
    "es": frozenset({"de", "del", "a", "al", "en", "con", "para", "sin", "por"}),
}
# Words that take no plural inside a compound: "jeux vidéo".
_INVARIABLE = {"vidéo", "audio", "photo", "télé", "tout", "pop", "stop", "presqu", "vapeur", "bici"}
_LONGEST_COMPOUND = 4
_PIECES = re.compile(r"([ '’-])")
# French words whose first letter sounds like a consonant: "le hibou", "le yaourt".
_NO_ELISION = re.compile(
    r"ha(?!bit|lt[eèé]r|me[cç]on|rmoni|leine|llu)|hi(?:bou|ppie|p-)|ho(?:ck|ll|m[a]|quet|t|u|ch|ve|ld|rs|n)"
    r"|hu(?:bl|tt|ch|pp|sk|ss|la|it$|rl|ne|mm)|h[ée]r(?:o[ns]|iss)|hê|hers|heurt|henn|heau|hij|y(?!eux)|ou(?:is|i)|onz|uk"
)
# Spanish feminine words that begin with a stressed "a" take "el": "el águila".
_STRESSED_A = re.compile(r"h?á(?!rbitra)|h?a[^aeiouáéíóú]*(?:[iu]?[aeo])s?$|h?a[iu][^aeiouáéíóú]+[ae]$")


def _inflected(word: str, language: Language) -> str:
    for ending, plural in _PLURALS[language]:
        if ending.search(word):
            return ending.sub(plural, word, count=1)
    return word


def plural_of(text: str, language: Language) -> str:
    """The regular plural. English inflects its last word; French and Spanish the noun and its adjectives."""
    if text.endswith("'s"):
        return text  # the baker's
    pieces = _PIECES.split(text)
    places = range(0, len(pieces), 2)
    end = next((at for at in places if at and pieces[at] in LINKS[language]), len(pieces) + 1)
    if language == "en":
        chosen = [end - 2]
    else:
        chosen = [at for at in range(0, end, 2) if not at or (len(pieces[at]) > 2 and pieces[at].islower())]
    for at in chosen:
        if language == "en" or len(pieces) == 1 or pieces[at] not in _INVARIABLE:
            pieces[at] = _inflected(pieces[at], language)
    return "".join(pieces)


def written_forms(name: Name, language: Language) -> list[str]:
    """Every right way to write the word, singulars first."""
    if not name.plural or name.plural_only:
        return [name.text, *name.spellings]
    return [name.text, *name.spellings, name.plural, *(plural_of(text, language) for text in name.spellings)]


def folded_forms(name: Name, language: Language) -> list[str]:
    return list(dict.fromkeys([fold(form, language) for form in written_forms(name, language)]))


def loose_forms(name: Name, language: Language) -> set[str]:
    """Folded forms that still mean the word: "sands", "sheeps", "a scissor", "arc-en-ciels", "casita"."""
    forms = set()
    for text in (name.text, *name.spellings):
        choices = [_numbers(word, name, language) for word in words_of(text)]
        if len(choices) <= _LONGEST_COMPOUND:
            forms |= {unaccented("".join(words), language) for words in product(*choices)}
    return forms


def _numbers(word: str, name: Name, language: Language) -> set[str]:
    if word in LINKS[language]:
        return {word}
    if name.plural_only:
        return {word, word[:-1] if word.endswith(("s", "x")) else word}
    hissing = word.endswith(("s", "x", "z"))
    forms = {word, _inflected(word, language), word if hissing else word + "s"}
    if language != "fr" and (hissing or word.endswith("sh")):
        forms.add(word + "es")
    if language == "es" and word == name.text:
        ending = "ita" if word.endswith("a") or (name.gender == "f" and not word.endswith("o")) else "ito"
        stem = re.sub("[aeo]$", "", word)
        stem = stem if stem == word else re.sub("z$", "c", re.sub("g$", "gu", re.sub("c$", "qu", stem)))
        forms |= {start + ending + plural for start in (stem, word + "c") for plural in ("", "s")}
    return forms


def plain_name(text: str, language: Language) -> Name:
    """A word of which only the spelling is known."""
    return Name(text, plural=plural_of(text, language))


def singulars_of(word: str, language: Language) -> list[str]:
    """What a lower-case word may be the plural of."""
    return [
        word.removesuffix(ending) + singular
        for ending, singular in _SINGULARS[language]
        if word.endswith(ending) and len(word) > len(ending) + 1
    ]


def with_article(word: Concept | Name, language: Language) -> str:
    """As a vocabulary list prints it: "la pomme", "el águila". English nouns stand alone."""
    name = word.name(language) if isinstance(word, Concept) else word
    if language == "en" or name.gender is None:
        return name.text
    return definite(name, language)


def definite(name: Name, language: Language) -> str:
    """With "the", "la", "los"...; a proper name, or one of unknown gender, stands alone."""
    text, feminine = name.text, name.gender == "f"
    if takes_no_article(name, language):
        return text
    if language == "en":
        return f"the {text}"
    if name.gender is None:
        return text
    if language == "es":
        if name.plural_only:
            return f"las {text}" if feminine else f"los {text}"
        return f"la {text}" if feminine and not _STRESSED_A.match(text.lower().split()[0]) else f"el {text}"
    if name.plural_only:
        return f"les {text}"
    if elides(text):
        return f"l'{text}"
    return f"la {text}" if feminine else f"le {text}"


def elides(french: str) -> bool:
    """Whether "le" and "de" lose their vowel before this word."""
    lower = french.lower()
    return unaccented(lower[:1], "fr") in "aeiouœæhy" and not _NO_ELISION.match(lower)


def article_fits(article: str, name: Name, language: Language) -> bool:
    """False only where the article's gender or elision is surely wrong: "le table", "la école"."""
    written = " ".join(words_of(article)).removeprefix("de ")
    if language == "en" or name.gender is None:
        return True
    if language == "fr" and written in ("le", "la", "l") and (written == "l") != elides(name.text):
        return False
    stressed = language == "es" and name.gender == "f" and _STRESSED_A.match(name.text.lower().split()[0])
    if stressed and written in ("el", "un", "la"):
        return written != "la"
    return _GENDERS[language].get(written, "") in name.gender


_GENDERS: dict[Language, dict[str, str]] = {
    "fr": {"le": "m", "un": "m", "du": "m", "la": "f", "une": "f"},
    "es": dict.fromkeys(("el", "un", "los", "unos"), "m") | dict.fromkeys(("la", "una", "las", "unas"), "f"),
}

"""The referee's reasons, in words that a child can read."""

from trainer.game.ruling import Reason
from trainer.words import LANGUAGES, Language, Name
from trainer.words.grammar import definite, elides
from trainer.words.proper_names import takes_no_article

# In English, French and Spanish. A refusal quotes no unknown word, so the referee never repeats a rude one.
_PHRASES: dict[Reason, tuple[str, str, str]] = {
    Reason.PICTURED: (
        "{the_thing} {thing_is} in the picture.",
        "{the_thing} {thing_is} sur l'image.",
        "en la imagen hay {a_thing}.",
    ),
    Reason.SYNONYM: (
        "“{word}” is another word for {the_thing}.",
        "« {word} » est un autre mot pour {the_thing}.",
        "«{word}» es otra forma de decir «{thing}».",
    ),
    Reason.KIND: (
        "{the_thing} {thing_is} a kind of {word}.",
        "{the_thing} {thing_is} une sorte {of_word}.",
        "{the_thing} {thing_is} un tipo de {word}.",
    ),
    Reason.PART: (
        "{a_word} {word_is} part of {the_thing}.",
        "{the_word} {word_is} une partie {of_the_thing}.",
        "{the_word} {word_is} parte {of_the_thing}.",
    ),
    Reason.MATERIAL: (
        "{the_thing} {thing_is} made with {word}.",
        "{the_word} {word_is} une matière {of_the_thing}.",
        "{the_word} {word_is} un material {of_the_thing}.",
    ),
    Reason.SLIP: (
        "a small slip, but it counts. It is written “{word}”.",
        "une petite faute, mais le mot compte. Il s'écrit « {word} ».",
        "un pequeño error, pero vale. Se escribe «{word}».",
    ),
    Reason.WRONG_LETTER: (
        "this word does not start with {letters}.",
        "ce mot ne commence pas par {letters}.",
        "esta palabra no empieza por {letters}.",
    ),
    Reason.PADDING: (
        "only “{word}” counts here, and it does not start with {letters}.",
        "seul le mot « {word} » compte, et il ne commence pas par {letters}.",
        "solo cuenta «{word}», y no empieza por {letters}.",
    ),
    Reason.REPEAT: (
        "same word as “{word}”.",
        "même mot que « {word} ».",
        "es la misma palabra que «{word}».",
    ),
    Reason.INSCRIPTION: (
        "this word is written in the picture, but not drawn.",
        "ce mot est écrit sur l'image, mais il n'est pas dessiné.",
        "esta palabra está escrita en la imagen, pero no dibujada.",
    ),
    Reason.ABSENT: (
        "a real word, but I can't see it in the picture.",
        "ce mot existe, mais je ne le vois pas sur l'image.",
        "la palabra existe, pero no la veo en la imagen.",
    ),
    Reason.UNSURE: (
        "it may be in the picture, but I can't see it clearly.",
        "c'est peut-être sur l'image, mais je ne le vois pas bien.",
        "quizá esté en la imagen, pero no lo veo con claridad.",
    ),
    Reason.TOO_GENERAL: (
        "“{word}” could be anything. Say what it is.",
        "« {word} », ça peut être n'importe quoi. Dis ce que c'est.",
        "«{word}» puede ser cualquier cosa. Di qué es.",
    ),
    Reason.MISSPELT: (
        "nearly! It is written “{word}”.",
        "presque ! Ça s'écrit « {word} ».",
        "¡Casi! Se escribe «{word}».",
    ),
    Reason.NOT_A_WORD: (
        "I don't know this word in English.",
        "je ne connais pas ce mot en français.",
        "no conozco esta palabra en español.",
    ),
    Reason.EMPTY: ("there is no word here.", "il n'y a pas de mot ici.", "aquí no hay ninguna palabra."),
    Reason.TOO_LONG: (
        "this is too long to be a word.",
        "c'est trop long pour un mot.",
        "es demasiado largo para ser una palabra.",
    ),
}
# For a part that is a thing in its own right, such as a doctor's stethoscope.
_BELONGING = (
    "{the_word} {word_is} there with {the_thing}.",
    "on voit {the_word} avec {the_thing}.",
    "hay {a_word} con {the_thing}.",
)
_IS = {"en": ("is", "are"), "fr": ("est", "sont"), "es": ("es", "son")}
_OR = {"en": "or", "fr": "ou", "es": "o"}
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
    *others, last = list(letters or " ")
    indefinite = _spanish_indefinite if language == "es" else _indefinite
    phrase = (_BELONGING if belonging else _PHRASES[reason])[LANGUAGES.index(language)]
    if reason is Reason.PICTURED and language == "es" and takes_no_article(thing, language):
        phrase = "{thing} está en la imagen."  # "hay" wants an article
    sentence = phrase.format(
        word=word.text,
        a_word=indefinite(word),
        the_word=_the(word, language),
        of_word=f"d'{word.text}" if elides(word.text) else f"de {word.text}",
        word_is=_IS[language][word.plural_only],
        thing=thing.text,
        a_thing=indefinite(thing),
        the_thing=_the(thing, language),
        of_the_thing=_of_the(thing, language),
        thing_is=_IS[language][thing.plural_only],
        letters=f"{', '.join(others)} {_OR[language]} {last}" if others else last,
    )
    return sentence[0].upper() + sentence[1:]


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

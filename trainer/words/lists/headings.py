"""What the heading of a column says that it holds."""

from trainer.i18n import LANGUAGES
from trainer.words.spelling import unaccented, words_of

# Each language under its code, by its names in ours and in itself.
_LANGUAGES = {
    "en": "english anglais ingles englisch inglese engels eng английскии",
    "fr": "french francais frances franzosisch francese frans французскии",
    "es": "spanish espagnol espanol castellano spanisch spagnolo espanhol spaans испанскии",
    "de": "german allemand aleman deutsch tedesco",
    "it": "italian italien italiano italienisch",
    "pt": "portuguese portugais portugues",
    "nl": "dutch neerlandais neerlandes holandes nederlands",
    "ca": "catalan catala",
    "cy": "welsh gallois gales cymraeg",
    "ga": "irish irlandais irlandes gaeilge",
    "pl": "polish polonais polaco polski",
    "ro": "romanian roumain rumano romana",
    "sv": "swedish suedois sueco svenska",
    "tr": "turkish turc turco turkce",
    "la": "latin",
    "el": "greek grec griego ελληνικα",
    "ru": "russian russe ruso русскии",
    "uk": "ukrainian ukrainien ucraniano украінська",
    "ar": "arabic arabe العربية",
    "zh": "chinese mandarin chinois chino 中文",
    "ja": "japanese japonais japones 日本語",
    "ko": "korean coreen coreano 한국어",
}
# Checked in this order, so that "English translation" is a translation.
_HEADINGS = {
    "translation": "translation traduction traduccion meaning significado sens signification equivalent back"
    " verso reverso answer reponse respuesta destination target ubersetzung bedeutung ruckseite traduzione"
    " traducao vertaling перевод",
    "definition": "definition definicion",
    "note": "note nota comment commentaire comentario remarque remark observacione observation"
    " description descripcion example exemple ejemplo hint indice pista sentence",
    **_LANGUAGES,
    "ignore": "tag level niveau nivel category categorie categoria theme topic tema deck guid pos speech"
    " class type nature audio sound image picture pronunciation prononciation pronunciacion ipa page unit",
    "word": "word mot palabra term terme termino vocabulary vocab vocabulaire vocabulario noun nom sustantivo"
    " name nombre item expression expresion front wordlist recto anverso question pregunta source headword"
    " wort vokabel begriff vorderseite parola palavra woord слово",
    "number": "n no nr num number numero id index",
    "article": "article articulo artikel gender genre genero",
    "alternative": "plural pluriel feminine feminin femenino synonym synonyme sinonimo alternative",
}
# Alone, these are more often the first word of a list.
ONLY_IN_PAIRS = ("question", "pregunta", "source")
_WHOLE = ("number", "article", "alternative")


def role_of(cell: str) -> str | None:
    """A column's kind, "number", or the code of a language."""
    if cell == "#":
        return "number"
    words = [unaccented(word, "en").replace("º", "") for word in words_of(cell)]
    if len(words) == 1 and words[0] in (*LANGUAGES, "de", "it", "pt", "nl", "ru"):
        return words[0]
    for role, headings in _HEADINGS.items():
        known = headings.split()
        fits = [word in known or word.removesuffix("s") in known for word in words]
        if len(words) <= 3 and (all(fits) and fits if role in _WHOLE else any(fits)):
            return role
    return None


def is_language(role: str | None) -> bool:
    return role in _LANGUAGES

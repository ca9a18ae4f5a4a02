"""Names of the lexicon that take no article: Saturn, but the Moon."""

from trainer.i18n import Language
from trainer.words.concepts import Name

_EVERYWHERE = "Jupiter, Frankenstein, Halloween, Stonehenge"
_BARE: dict[Language, frozenset[str]] = {
    "en": frozenset(
        f"{_EVERYWHERE}, Mercury, Venus, Mars, Saturn, Uranus, Neptune, Africa, America, Asia, Australia,"
        " Europe, Christmas, Easter, Big Ben, Santa Claus, Father Christmas, Santa, Mrs Claus, Cinderella,"
        " Cupid, Pegasus, Pinocchio, Puss in Boots, Little Red Riding Hood, Robin Hood, Snow White".split(
            ", "
        )
    ),
    "fr": frozenset(
        f"{_EVERYWHERE}, Mercure, Vénus, Mars, Saturne, Uranus, Neptune, Noël, Pâques, Big Ben, Cendrillon,"
        " Cupidon, Pégase, Pinocchio, Robin des Bois, Blanche-Neige".split(", ")
    ),
    "es": frozenset(
        f"{_EVERYWHERE}, Mercurio, Venus, Marte, Júpiter, Saturno, Urano, Neptuno, África, América, Asia,"
        " Australia, Europa, Papá Noel, Santa Claus, Mamá Noel, Cenicienta, Cupido, Pegaso, Pinocho,"
        " Caperucita Roja, Robin Hood, Blancanieves".split(", ")
    ),
}


def takes_no_article(name: Name, language: Language) -> bool:
    return name.text in _BARE[language]

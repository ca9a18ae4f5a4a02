"""Words that name nothing in particular, written without their accents."""

from trainer.i18n import Language


def _with_endings(stems: str, *endings: str) -> frozenset[str]:
    return frozenset(stem + ending for stem in stems.split() for ending in ("", *endings))


# Size, colour, age, number and opinion: they describe a noun without making it another word.
PLAIN_ADJECTIVES: dict[Language, frozenset[str]] = {
    "en": _with_endings(
        "big bigger large huge giant enormous little small tiny mini tall short long fat thin round red"
        " orange yellow green blue purple violet pink brown black white grey gray golden dark bright old"
        " young new cute cool nice pretty lovely beautiful ugly funny happy sad angry good bad very my your"
        " his her their this that another many lots one two three four five six seven eight nine ten and"
    ),
    "fr": _with_endings(
        "grand petit gros grosse enorme geant minuscule mini long longue court haut rond rouge orange"
        " jaune vert bleu violet violette rose marron brun noir blanc blanche gris dore clair fonce vieux"
        " vieil vieille jeune nouveau nouveaux nouvel nouvelle beau beaux bel belle joli mignon mignonne"
        " gentil gentille mechant drole bon bonne mauvais tres mon ma mes ton ta tes son sa ses ce cet"
        " cette ces autre plusieurs deux trois quatre cinq six sept huit neuf dix et",
        *("e", "s", "es"),
    ),
    "es": _with_endings(
        "pequeñ chic gord larg cort alt baj redond roj amarill morad rosad negr blanc dorad oscur viej"
        " nuev bonit lind hermos bell fe buen mal otr much vari",
        *("o", "a", "os", "as"),
    )
    | _with_endings(
        "gran grande enorme gigante mini naranja verde azul violeta rosa marron gris joven feliz triste"
        " muy mi tu su este esta ese esa dos tres cuatro cinco seis siete ocho nueve diez y",
        *("s", "es"),
    ),
}

# True of anything (K14).
VAGUE_NOUNS: dict[Language, frozenset[str]] = {
    "en": _with_endings(
        "thing object entity entities item stuff something anything everything artefact artifact whole"
        " unit matter substance being organism concept element",
        "s",
    ),
    "fr": _with_endings(
        "chose objet entite truc machin bidule quelquechose tout artefact matiere substance etre organisme"
        " concept element",
        "s",
    ),
    "es": _with_endings(
        "cosa objeto entidad ente algo todo artefacto chisme materia sustancia ser organismo concepto"
        " elemento",
        *("s", "es"),
    ),
}

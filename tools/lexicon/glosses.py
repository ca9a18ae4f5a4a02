"""Makes a WordNet gloss short enough, and fit, for a child's vocabulary list."""

import re

LONGEST = 110
SHORTEST = 25
UNSUITABLE = re.compile(
    r"\b(sex\w*|erotic\w*|porn\w*|genital\w*|penis|vagina\w*|testi[cs]\w*|castrat\w*|copulat\w*|prostitut\w*"
    r"|intercourse|promiscu\w*|slut\w*|whore\w*|homosexual\w*|rape|incest\w*|obscen\w*|vulgar|offensive|slur"
    r"|derogatory|disparag\w*|pejorative|slang|negro\w*|gyps(y|ies)|eskimos?|indians?|oriental|savages?"
    r"|primitive (people|societ|cultur|tribe)\w*|retard\w*|crippl\w*|stupid|narcotics?|cocaine|heroin|opium"
    r"|marijuana|intoxica\w*|tortur\w*|suicide|murder\w*)\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\s*\([^()]*\)")
_ANY_OF = re.compile(
    r"^(?:any|either|one) of (?:the )?(?:(?:various|numerous|several|many|two|a number of|a variety of) )+"
)
_TAXON = re.compile(
    r" (?:of|in|constituting|belonging to|comprising) (?:the |especially the )?(?:\w+ )?"
    r"(?:genus|genera|(?:sub|super)?(?:family|families|orders?|class)|phylum)"
    r" [A-Z]\w+(?:(?: and| or)? [A-Z]\w+)*"
    r"(?: and related genera)?"
)
_CLAUSE = re.compile(
    r",| (?:that|which|who|with|having|especially|usually|often|typically|used|but"
    r"|and (?:is|has|used)|such as) "
)
_LOOSE_END = re.compile(
    r"(?:[ ,]+(?:and|or|is|are|that|which|but|usually|often|widely|commonly|now|formerly))+$"
)


def short_definition(gloss: str) -> str:
    """The first statement of the gloss without asides or Latin; empty if it is unsuitable."""
    text = re.split(r'[;:"]|--| e\.g\.', _ASIDE.sub("", _ASIDE.sub("", gloss)))[0].strip(" ,.")
    if UNSUITABLE.search(text):
        return ""
    if not text.startswith("a member"):
        text = _TAXON.sub("", _ANY_OF.sub("", text))
    if len(text) > LONGEST:
        breaks = [clause.start() for clause in _CLAUSE.finditer(text) if clause.start() >= SHORTEST]
        fitting = [at for at in breaks if at <= LONGEST]
        text = _LOOSE_END.sub("", text[: fitting[-1] if fitting else min(breaks, default=len(text))])
    return text.replace("`", "'")

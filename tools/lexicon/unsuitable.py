"""Words that have no place in a child's vocabulary list."""

import re

UNSUITABLE = re.compile(
    r"\b(sex\w*|erotic\w*|porn\w*|genital\w*|penis|vagina\w*|testi[cs]\w*|castrat\w*|copulat\w*|prostitut\w*"
    r"|intercourse|promiscu\w*|slut\w*|whore\w*|homosexual\w*|rape|incest\w*|obscen\w*|vulgar|offensive|slur"
    r"|derogatory|disparag\w*|pejorative|slang|negro\w*|gyps(y|ies)|eskimos?|indians?|oriental|savages?"
    r"|primitive (people|societ|cultur|tribe)\w*|retard\w*|crippl\w*|stupid|narcotics?|cocaine|heroin|opium"
    r"|marijuana|intoxica\w*|tortur\w*|suicide|murder\w*)\b",
    re.IGNORECASE,
)

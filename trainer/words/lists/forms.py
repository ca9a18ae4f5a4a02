"""Takes a word's cell apart: "âne l’ (m)", "salle (f) de bains", "le fermier/la fermière", "niño/a"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from trainer.i18n import LANGUAGES
from trainer.words.lexicon import LONGEST_NAME, Lexicon
from trainer.words.lists.entries import Form
from trainer.words.lists.layout import are_synonyms, is_known
from trainer.words.lists.rows import SAMPLE_ROWS, most
from trainer.words.spelling import unaccented

_OUR_ARTICLES = r"un\(e\)|un\(a\)|the|an?|some|de la|les?|las?|une?|des|du|el|los|un[ao]s?"
_ELIDED = r"(?:de )?l ?['’‘ʼ´`]"
# German, Italian, Portuguese and Dutch. In our own languages they start phrases: "il pleut", "de nada".
_OTHER_ARTICLES = r"der|die|das|eine?|il|lo|gli|i|os?|as|uma?|de|het|een"
_GERMAN = re.compile(r"((?i:der|die|das|eine?)) (?=[A-ZÄÖÜ])")
_GERMAN_AFTER = re.compile(r"([A-ZÄÖÜ][\w-]+),? (der|die|das)")
# After a word these are an ending, or belong to it: "profesor(a)", "vitamin A", "quelqu'un".
_NEVER_AFTER = {"a", "an", "as", "o", "os", "i", "de", "some"}

_SEX = r"masculine?|masculino|f[ée]minine?|femenino|neuter|masc|f[ée]m|neut|nt|m|f"
_NUMBER = r"plural|pluriel|pl"
_GRAMMAR = re.compile(
    rf"(?:(?:nom|noun|n|s)[.,]? ?)?(?P<first>{_SEX})\.?"
    rf"(?: ?(?:[/,&]|ou|or|et|y|o)? ?n?(?P<second>{_SEX})\.?)?"
    rf"(?:[ ,/]*(?P<plural>{_NUMBER}|p)\.?)?|n?(?P<only_plural>{_NUMBER})\.?",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"( ?)[(\[{]([^()\[\]{}]*)[)\]}]")
_BETWEEN_FORMS = re.compile(r" ?/ ?| ?[,;] ?| (?:ou|or|o|oder) ")
_PLURAL_FORM = re.compile(rf"(?:{_NUMBER}|{_SEX})(?:[.:] ?| )(?=\S)", re.IGNORECASE)
_INCLUSIVE = re.compile(r"(?<=\w)[·•](?=\w)|(?<=\w\w)\.(?=(?:e|ne|te|ère|euse|rice|trice)$)")
# What each ending takes the place of, tried in order. With no match it is added: "chat(te)".
_ENDINGS = {
    "a": ("o", "e"),
    "as": ("os", "es"),
    "ana": ("án",),
    "ina": ("ín",),
    "ona": ("ón",),
    "esa": ("és",),
    "ora": ("or",),
    "triz": ("tor",),
    "trice": ("teur",),
    "rice": ("eur",),
    "euse": ("eur", "eux"),
    "se": ("r", "x"),
    "ière": ("ier",),
    "ère": ("er",),
    "ienne": ("ien",),
    "enne": ("en",),
    "onne": ("on",),
    "elle": ("eau", "el"),
    "ette": ("et",),
    "ive": ("if",),
    "ve": ("f",),
    "esse": ("e",),
    "che": ("c",),
    "aux": ("ail", "al"),
    "ces": ("z",),
    "es": ("s",),
    **dict.fromkeys(("e", "he", "ne", "te", "le", "sse", "s", "x", "n", "en", "in", "innen"), ()),
}


class Written(NamedTuple):
    # The word first, then its alternatives.
    forms: list[Form]
    note: str


def grammar_of(text: str) -> tuple[str, bool] | None:
    """The gender and the plural that "nf", "m/f" or "f. pl." mark."""
    mark = _GRAMMAR.fullmatch(text)
    if not mark:
        return None
    genders = {sex[0].lower() for sex in (mark["first"], mark["second"]) if sex}
    return "".join(sorted(genders, key="mfn".index)), bool(mark["plural"] or mark["only_plural"])


def is_article(text: str) -> bool:
    one = f"{_OUR_ARTICLES}|{_OTHER_ARTICLES}|{_ELIDED}"
    return bool(re.fullmatch(rf"(?:{one})(?: ?[/,] ?(?:{one}))?", text, re.IGNORECASE))


def is_other_form(word: str, other: str, lexicon: Lexicon) -> bool:
    """As "la fermière" and "-ière" are of "le fermier", though not "farmer"."""
    if other.startswith("-") and _inflected(word, other):
        return True
    return are_synonyms(word, other, lexicon) and not _crosses_languages(word, other, lexicon)


def _crosses_languages(word: str, other: str, lexicon: Lexicon) -> bool:
    """Such as "le pull" and "pullover", which is a word of both French and English."""
    return any(lexicon.lookup(other, each) and not lexicon.lookup(word, each) for each in LANGUAGES)


def marked(form: Form, text: str) -> Form | None:
    """With what "la", "f" or "l’ (m)" says of it; None if the text says something else."""
    text = text.strip()
    if grammar := grammar_of(text.strip("()[]")):
        return form._replace(gender=grammar[0] or form.gender, plural=grammar[1] or form.plural)
    if is_article(text) or is_article(text := text.replace("(", " ").replace(")", "").strip()):
        return form._replace(article=form.article or text)
    article, _, rest = text.partition(" ")
    if is_article(article.rstrip(",")) and grammar_of(rest.strip()):
        return marked(form._replace(article=form.article or article.rstrip(",")), rest)
    return None


class FormReader:
    """For the words of one list, which tell whether "il" and "het" are articles."""

    def __init__(self, cells: Iterable[str], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        other = re.compile(rf"(?:{_OTHER_ARTICLES}) (.+)|(.+?),? \(?(?:der|die|das|il|lo|gli|het)\)?", re.I)
        sample = [cell for cell in cells if cell][:SAMPLE_ROWS]
        nouns = [match[1] or match[2] for match in map(other.fullmatch, sample) if match]
        self._foreign = len(nouns) * 4 > len(sample) and not most(map(self._known, (*nouns, *sample)))
        one = f"{_OUR_ARTICLES}|{_OTHER_ARTICLES}" if self._foreign else _OUR_ARTICLES
        either = rf"(?:(?:{one}|{_ELIDED}) ?[/,] ?)?"
        self._before = re.compile(rf"({either}(?:(?:{one})(?= )|{_ELIDED})) ?(?=[^\W_])", re.IGNORECASE)
        self._after = re.compile(rf"(.*?[^\s,/]),? ({either}(?:{one}|{_ELIDED}))", re.IGNORECASE)

    def read(self, text: str) -> Written:
        text = text.strip('"“”«»*_ ').rstrip(",;")
        if len(text) > 3 * LONGEST_NAME:
            return Written([Form(text)], "")
        if text[:1] == text[-1:] == "'":
            text = text.strip("'")
        text = _INCLUSIVE.sub("/-", text)
        notes: list[str] = []
        forms: list[Form] = []
        for piece in self._pieces(text):
            if forms and (ending := _inflected(forms[0].word, piece)):
                forms += self._with_feminine(forms.pop(0), ending) if not forms[1:] else [Form(ending)]
            elif forms and piece[0] in "-¨":  # a German plural, which needs more than its ending
                notes.append(piece)
            else:
                forms += self._forms(piece, notes)
        return Written(list(dict.fromkeys(forms)) or [Form("")], ", ".join(notes))

    def others(self, form: Form, text: str) -> list[Form]:
        """The forms in a cell of their own, which may hold only an ending."""
        ending = _inflected(form.word, text)
        return [Form(ending)] if ending else self.read(text).forms

    def _known(self, text: str) -> bool:
        return is_known(text, self._lexicon)

    def _pieces(self, text: str) -> list[str]:
        """One for each form. A comma or an "or" may also belong to a phrase: "oui, merci"."""
        masked = _BRACKETS.sub(lambda aside: "_" * len(aside[0]), text)
        pieces, start = [], 0
        for gap in _BETWEEN_FORMS.finditer(masked):
            left, right = text[start : gap.start()], text[gap.end() :]
            following = _BETWEEN_FORMS.split(masked[gap.end() :])[0].rstrip("_")
            if left.strip() and following.strip() and self._parts(left, gap[0], following, right):
                pieces.append(left)
                start = gap.end()
        return [piece.strip() for piece in (*pieces, text[start:]) if piece.strip()]

    def _parts(self, left: str, gap: str, following: str, right: str) -> bool:
        last, spaced, gap = left.rsplit(" ", 1)[-1], gap.startswith(" "), gap.strip()
        if _inflected(last, following) and (gap == "/" or following[0] == "-") and not marked(Form(""), last):
            return True
        if is_article(left) or marked(Form(""), following) or left[-1].isdigit():
            return False
        if gap == "/":
            return bool(self._before.match(right)) or (
                not grammar_of(last) and self._are_whole(left, following, spaced=spaced)
            )
        return (
            following[0] in "-¨"
            or all(self._before.match(side) or _GERMAN.match(side) for side in (left, right))
            or (gap in ",;" and (left[:3] == following[:3] or (self._known(left) and self._known(following))))
        )

    def _are_whole(self, left: str, right: str, *, spaced: bool) -> bool:
        """Whether each side of a slash stands alone, as they do not in "s’il te/vous plaît"."""
        words = [self._bare(Form(""), _BRACKETS.sub("", side)).word for side in (left, right)]
        if spaced and words[0].count(" ") <= words[1].count(" "):
            return True
        return words[0][:3] == words[1][:3] or all(" " not in word or self._known(word) for word in words)

    def _forms(self, text: str, notes: list[str]) -> list[Form]:
        """The form in one piece, and those that its brackets give."""
        form, others, endings, kept, at = Form(""), [], [], "", 0
        before = self._before.match(text)
        for aside in _BRACKETS.finditer(text, before.end() if before else 0):
            kept, at = kept + text[at : aside.start()], aside.end()
            inside, word = aside[2].strip(), kept.rsplit(" ", 1)[-1]
            attached = not aside[1] and not is_article(word)
            if (attached or inside != "le") and (ending := _inflected(word, inside)) and inside != "n":
                endings.append((word, ending))
            elif inside == "n" and attached:
                endings.append((word, f"{word}n"))
            elif inside not in _NEVER_AFTER and (found := marked(form, inside)):
                form = found
            elif not kept and inside in ("a", "an"):
                form = form._replace(article=inside)
            elif (label := _PLURAL_FORM.match(inside)) or (before and self._same_kind(before[1], inside)):
                other = self._bare(Form(""), inside[label.end() if label else 0 :])
                others.append((label and marked(other, label[0].strip(".: "))) or other)
            elif kept and (not (rest := _BRACKETS.sub("", text[at:]).strip()) or is_article(rest)):
                notes.append(inside)
            else:  # "(se) laver", "faire (du) vélo"
                kept += aside[0]
        form = self._bare(form, (kept + text[at:]).strip())
        if not endings:
            return [form, *others]
        inflected = form.word
        for word, ending in endings:
            stem = self._bare(Form(""), word).word
            inflected = inflected.replace(stem, ending[len(word) - len(stem) :], 1)
        return [*self._with_feminine(form, inflected), *others]

    def _same_kind(self, article: str, text: str) -> bool:
        """Whether "le frigo (le réfrigérateur)" gives another form, and not a remark or a translation."""
        other = self._before.match(text)
        english = {"the", "a", "an", "some"}
        return bool(other and not english & {article.lower(), other[1].lower()})

    def _bare(self, form: Form, text: str) -> Form:
        """Takes off the article and the gender that stand without brackets."""
        if self._known(text) and not (self._before.match(text) or _GERMAN.match(text)):
            return form._replace(word=text.removesuffix(".") if text.count(".") == 1 else text)
        words = text.split(" ")
        for start in range(1, len(words)):
            for end in range(len(words), start, -1):
                mark, rest = " ".join(words[start:end]), " ".join([*words[:start], *words[end:]])
                inside = end < len(words)
                if grammar_of(mark) and mark.islower() and (not inside or self._known(rest)):
                    return self._bare(marked(form, mark) or form, rest.rstrip(","))
        if text.count(".") == 1:
            text = text.removesuffix(".")
        before = self._before.match(text) or _GERMAN.match(text)
        if before and not is_article(text[before.end() :]):  # "an l’" is a year
            word = text[before.end() :]
            proper = text.istitle() and not (self._known(word) or self._foreign or "'" in before[1])
            if not proper or before.re is _GERMAN:  # La Rochelle
                return form._replace(word=word, article=before[1].replace("l ", "l"))
        elif (after := self._after.fullmatch(text) or _GERMAN_AFTER.fullmatch(text)) and (
            after[2].lower() not in _NEVER_AFTER and not after[1].endswith((" et", " y"))  # "vingt et un"
        ):
            return form._replace(word=after[1], article=after[2])
        for at in range(1, len(words) - 1):  # "pomme la de terre"
            rest = " ".join([*words[:at], *words[at + 1 :]]).replace(",", "")
            if words[at] not in _NEVER_AFTER and is_article(words[at]) and self._known(rest):
                return form._replace(word=rest, article=words[at])
        return form._replace(word=text)

    def _with_feminine(self, form: Form, other: str) -> list[Form]:
        """Each takes its own of two articles: "el/la profesor(a)", "un(e) ami(e)"."""
        both = re.sub(r"(\w+)\((\w)\)", r"\1/\1\2", form.article)
        first, _, second = (article.strip() for article in both.partition("/"))
        if form.gender == "mf":
            return [form._replace(article=first, gender="m"), Form(other, second, "f")]
        return [form._replace(article=first), Form(other, second)]


def _inflected(word: str, ending: str) -> str | None:
    """The word with another ending, if that is one: "acteur" and "-trice" give "actrice"."""
    dashed, ending = ending.startswith(("-", "–")), ending.lstrip("-– ")
    if len(word) < 2 or not word[-1].isalpha() or not ending.isalpha():
        return None
    if ending in _ENDINGS:
        replaced = next(filter(word.endswith, _ENDINGS[ending]), "")
        if ending == "a" and word.endswith(("án", "ín", "ón", "és")):
            return word[:-2] + unaccented(word[-2:], "es") + ending
        return word.removesuffix(replaced) + ending
    # Dictionaries repeat the last syllable: "niño, -ña", "vendeur, -deuse".
    at = word.rfind(ending[0], max(1, len(word) - len(ending) - 1))
    short = dashed or (len(ending) <= 3 and ending[-1] == "a" and word.endswith(f"{ending[:-1]}o"))
    return word[:at] + ending if short and at > 0 else None

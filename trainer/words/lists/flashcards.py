"""What is particular to the text that Anki and Quizlet export."""

import re
from collections import Counter
from html.parser import HTMLParser
from itertools import permutations, takewhile

from trainer.words.lists.rows import SAMPLE_ROWS

_OPTION = re.compile(
    r'"?#(separator|html|columns|tags|deck|notetype|if matches|match scope'
    r"|(?:guid|notetype|deck|tags) column) ?:(.*)",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"</(?:b|i|u|em|strong|div|span|font)>|<br ?/?>|&nbsp;|\[sound:|\{\{c\d+::")
_MEDIA = re.compile(r"\[sound:[^\[\]]*\]|\[anki:[^\[\]]*\]|\[\[type:[^\[\]]*\]\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
_INLINE_TAGS = {"a", "b", "em", "font", "i", "mark", "ruby", "s", "span", "strong", "sub", "sup", "u"}
_UNSEEN_TAGS = {"rt", "script", "style"}
_SYMBOLS = re.compile(r"\t|(?<= )[-–—](?= )|--+|(?:\\n|[^\w\s()\[\]'’\".?!¿¡…–—-])+")
_COMMONEST = 4
_SAMPLE_CHARACTERS = 10_000


def anki_options(lines: list[str]) -> dict[str, str]:
    """The header's "#name:value" lines, which are then blanked so that the rows keep their numbers."""
    options = {}
    for at, line in enumerate(takewhile(lambda line: line.startswith(("#", '"#')) or not line, lines)):
        if option := _OPTION.fullmatch(line):
            options[option[1].lower()] = option[2].removesuffix('"') if line[0] == '"' else option[2]
            lines[at] = ""
    return options


def has_markup(lines: list[str]) -> bool:
    """Older versions of Anki write HTML with no header to say so."""
    return any("\t" in line and _MARKUP.search(line) for line in lines)


def field_text(field: str, *, html: bool) -> str:
    field = _CLOZE.sub(r"\1", _MEDIA.sub(" ", field))
    if not html:
        return field
    reader = _TextReader()
    reader.feed(field.replace("<![", "&lt;!["))  # the parser raises on a marked section that it does not know
    reader.close()
    return "".join(reader.texts)


class _TextReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._unseen = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)
        self._unseen = tag in _UNSEEN_TAGS

    def handle_endtag(self, tag: str) -> None:
        self._unseen = False
        if tag not in _INLINE_TAGS | _UNSEEN_TAGS:
            self.texts.append(" ")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.texts.append(data)


def card_separators(text: str) -> tuple[str | None, str] | None:
    """What stands inside each card and between cards, where Quizlet was told to use no line break."""
    sample = text[:_SAMPLE_CHARACTERS].strip()
    for inside, between in permutations([*_symbols(sample), "-"], 2):
        cards = [card.strip().splitlines() for card in sample.split(between) if card.strip()]
        cards = cards[:-1] if text[_SAMPLE_CHARACTERS:] else cards
        whole = sum(inside in first and inside not in "".join(rest) for first, *rest in cards)
        exported = sample.endswith(between) or inside == "\t" or f"{inside} " not in sample
        # "chat, cat; tomcat" on each line has both signs too, but its pieces are not alike.
        alike = whole * 10 >= len(cards) * 9 and sample.find(inside) < sample.find(between)
        if alike and between not in ("\t", "-") and whole >= (2 if exported else 3):
            return None if inside == "-" else inside, between  # a hyphen may belong to the word
    return None


def custom_separator(lines: list[str]) -> str | None:
    """A sign of the teacher's own choosing, such as "##", that stands inside nearly every line."""
    sample = [line.strip() for line in lines[:SAMPLE_ROWS] if line.strip()]
    for symbol in _symbols("\n".join(sample)):
        if symbol.strip("#@*+$%^\\<>¦¬§") and not re.fullmatch(r"([-:=/])\1+", symbol):
            continue
        sides = (line.partition(symbol)[::2] for line in sample)
        parted = sum(all(re.search(r"\w", side) for side in both) for both in sides)
        if parted > 1 and parted * 4 >= len(sample) * 3:
            return symbol
    return None


def _symbols(text: str) -> list[str]:
    counted = Counter(_SYMBOLS.findall(text)).most_common(_COMMONEST)
    return [f" {symbol} " if symbol in ("-", "–", "—") else symbol for symbol, _ in counted]

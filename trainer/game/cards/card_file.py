"""People's own cards, as plain text (S15): a card a line, its effects parted by commas.

Lucky day: +2 treats, draw 1
3 x go back 4 squares, gain 1 mask
blank
"""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from trainer.documents.decoding import NotTextError, decode_text
from trainer.game.cards.card import Card, CardError, Effect, Piece
from trainer.game.cards.generator import MOST_CARDS
from trainer.game.cards.wording import caption
from trainer.i18n import Language, Message, catalogue

MAX_MEGABYTES = 1
_LONGEST_LINE = 500

_PIECE_WORDS = {
    Piece.COSTUME: "costume costumes disfraz disfraces deguisement deguisements",
    Piece.MASK: "mask masks masque masques mascara mascaras",
    Piece.MOVE: "move moves movement square squares case cases casilla casillas"
    " forward avance avancez avanza back recule reculez retrocede",
    Piece.TREAT: "treat treats bonbon bonbons dulce dulces",
    Piece.TRICK: "trick tricks farce farces truco trucos",
    Piece.DRAW: "draw special card cards pioche piochez carte cartes roba carta cartas",
}
_PIECES = {word: piece for piece, words in _PIECE_WORDS.items() for word in words.split()}
_GAINS = {"+", "gain", "win", "forward", "gagne", "gagnez", "avance", "avancez", "gana", "avanza"}
_LOSSES = {"-", "lose", "back", "perds", "perdez", "recule", "reculez", "pierde", "retrocede"}
_FILLERS = {"go", "a", "more", "ticket", "tickets", "de", "un", "une", "una", "vale", "vales", "mas"}
_BLANKS = catalogue("cards")["blank"]
_UNNAMED = Message("cards.file")

_NUMBERING = re.compile(r"^(?:\d{1,3}[.)]|[•*])\s+")
_COPIES = re.compile(r"^(\d{1,4})\s*[x×]\s+", re.IGNORECASE)
_SEPARATORS = re.compile(r"[,;\t|]")


def parse_cards(data: bytes | str, name: str = _UNNAMED) -> tuple[Card, ...]:
    """The deck in a card file. A faulty card is refused by its line and the rule it breaks."""
    if len(data) > MAX_MEGABYTES * 1024 * 1024:
        raise CardError(Message("files.too_large", name=name, most=MAX_MEGABYTES))
    text = _as_text(data, name)
    cards: list[Card] = []
    for number, raw in enumerate(unicodedata.normalize("NFC", text).splitlines(), 1):
        line = "".join(char for char in raw if unicodedata.category(char) != "Cf").strip().strip('"').strip()
        if line.startswith("#") or not _SEPARATORS.sub("", line).strip('" '):
            continue
        try:
            cards += _cards_on(line)
        except CardError as error:
            shown = line if len(line) <= 60 else f"{line[:60]}…"
            raise CardError(Message("cards.on_line", name=name, line=number, card=shown, why=error)) from None
        if len(cards) > MOST_CARDS:
            raise CardError(Message("cards.many_cards", name=name, most=MOST_CARDS, line=number))
    if not cards:
        raise CardError(Message("cards.no_cards", name=name))
    return tuple(cards)


def cards_to_text(cards: Iterable[Card], language: Language = "en") -> str:
    """A card file that holds these cards."""
    lines = []
    for card in cards:
        effects = ", ".join(caption(effect, language) for effect in card.effects) or _BLANKS[language]
        lines.append(f"{card.title}: {effects}\n" if card.title else f"{effects}\n")
    return "".join(lines)


def _as_text(data: bytes | str, name: str) -> str:
    with suppress(NotTextError):
        text = data if isinstance(data, str) else decode_text(data, name)
        if not text.startswith(("%PDF", "{\\rtf")):
            return text
    raise CardError(Message("cards.not_text", name=name))


def _cards_on(line: str) -> list[Card]:
    if len(line) > _LONGEST_LINE:
        raise CardError(Message("cards.long_line", most=_LONGEST_LINE))
    line, copies = _NUMBERING.sub("", line), 1
    if match := _COPIES.match(line):
        line, copies = line[match.end() :], int(match[1])
    if not copies:
        raise CardError(Message("cards.no_copies"))
    title, _, listed = line.rpartition(":")
    parts = [part for raw in _SEPARATORS.split(listed) if (part := raw.strip().strip('".').strip())]
    if not parts:
        raise CardError(Message("cards.no_effects"))
    is_blank = len(parts) == 1 and " ".join(_tokens(parts[0])) in _BLANKS.values()
    effects = () if is_blank else tuple(map(_effect, parts))
    return [Card(effects=effects, title=" ".join(title.split()))] * copies


def _effect(text: str) -> Effect:
    tokens = _tokens(text)
    words = {token for token in tokens if not token.isdecimal()}
    amounts = [int(token) for token in tokens if token.isdecimal()]
    pieces = {_PIECES[word] for word in words & _PIECES.keys()}
    understood = words <= _PIECES.keys() | _GAINS | _LOSSES | _FILLERS
    if not understood or len(pieces) != 1 or len(amounts) > 1 or (words & _GAINS and words & _LOSSES):
        raise CardError(Message("cards.not_an_effect", text=text[:40]))
    amount = amounts[0] if amounts else 1
    return Effect(piece=pieces.pop(), amount=-amount if words & _LOSSES else amount)


def _tokens(text: str) -> list[str]:
    plain = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return re.findall(r"\d+|[^\W\d]+|\S", re.sub("[−–—‐‑]", "-", plain.casefold()))

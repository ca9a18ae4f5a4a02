"""Pages of cards to cut out, then a page of blanks, then the track."""

from collections.abc import Sequence

from trainer.game.cards.card import MOST_EFFECTS, Card
from trainer.game.cards.wording import caption
from trainer.i18n import Language, text
from trainer.printing.cards.art import icon, illustration
from trainer.printing.cards.track import draw_track_page
from trainer.printing.fonts import unprintable
from trainer.printing.pdf import TextPdf

CARDS_PER_PAGE = 9
SOLO_PAGES = 2
STANDARD_PAGES = 4

# In millimetres. The cards fit ordinary sleeves, and touch so that one cut serves two.
_WIDTH, _HEIGHT = 63, 88
_LEFT, _TOP = 10.5, 16.5
_ROW = 10.5


def cards_pdf(cards: Sequence[Card], language: Language = "en") -> bytes:
    """The deck on numbered A4 pages, in black line only."""
    title = text("surprise.title", language)
    sheets = [cards[first : first + CARDS_PER_PAGE] for first in range(0, len(cards), CARDS_PER_PAGE)]
    pdf = TextPdf("a4")
    pdf.set_title(title)
    pdf.set_lang(language)
    pages = len(sheets) + 2
    for sheet in [*sheets, ()]:
        _start_page(pdf, title if sheet else text("cards.blanks", language), pages, language)
        _draw_cutting_lines(pdf)
        for place in range(CARDS_PER_PAGE):
            x, y = _LEFT + place % 3 * _WIDTH, _TOP + place // 3 * _HEIGHT
            _draw_card(pdf, sheet[place] if place < len(sheet) else Card(), x, y, language)
    _start_page(pdf, title, pages, language)
    draw_track_page(pdf, language)
    return bytes(pdf.output())


def lacking_characters(cards: Sequence[Card]) -> str:
    """The first few characters of the titles that no font on this computer has."""
    return unprintable(" ".join(card.title for card in cards))[:20]


def _start_page(pdf: TextPdf, heading: str, pages: int, language: Language) -> None:
    bottom = _TOP + 3 * _HEIGHT + 5
    pdf.add_page()
    pdf.put(_LEFT, _TOP - 5, 150, f"Wordspot · {heading}", 11, bold=True)
    pdf.put(_LEFT, bottom, 155, text("cards.needs", language, solo=SOLO_PAGES, standard=STANDARD_PAGES), 9)
    pdf.put(_LEFT + 159, bottom, 30, text("cards.page", language, page=pdf.page, pages=pages), 9, align="R")


def _draw_cutting_lines(pdf: TextPdf) -> None:
    with pdf.local_context(line_width=0.1, dash_pattern={"dash": 1, "gap": 1}):
        for cut in range(4):
            x, y = _LEFT + cut * _WIDTH, _TOP + cut * _HEIGHT
            pdf.line(x, _TOP, x, _TOP + 3 * _HEIGHT)
            pdf.line(_LEFT, y, _LEFT + 3 * _WIDTH, y)


def _draw_card(pdf: TextPdf, card: Card, x: float, y: float, language: Language) -> None:
    pdf.set_line_width(0.4)
    pdf.rect(x + 3, y + 3, _WIDTH - 6, _HEIGHT - 6, round_corners=True, corner_radius=3)
    pdf.put(x + 6, y + 9, 10, "S!", 18, bold=True)
    title = pdf.wrap(card.title, 41, 9, bold=True, most=2)
    for row, line in enumerate(title):
        pdf.put(x + 16, y + 9 + (row - (len(title) - 1) / 2) * 4, 41, line, 9, bold=True, align="R")
    rows = len(card.effects) or MOST_EFFECTS
    first_row = y + _HEIGHT - 4 - rows * _ROW
    pdf.set_line_width(0.15)
    for row in range(rows):
        pdf.line(x + 6, first_row + row * _ROW, x + _WIDTH - 6, first_row + row * _ROW)
    if card.is_blank:
        return
    room = first_row - y - 15
    height = min(room, 42)
    pdf.image(
        illustration(card),
        x + (_WIDTH - height * 1.2) / 2,
        y + 13 + (room - height) / 2,
        height * 1.2,
        height,
    )
    for row, effect in enumerate(card.effects):
        middle = first_row + (row + 0.5) * _ROW
        pdf.image(icon(effect.piece), x + 6, middle - 3.75, 7.5, 7.5)
        pdf.put(x + 15, middle, 37, caption(effect, language), 10, bold=effect.is_loss)
        if len(card.effects) > 1:
            pdf.circle(x + 55.2, middle, 1.9)
            pdf.put(x + 53.2, middle, 4, str(card.order.index(row) + 1), 7, align="C")

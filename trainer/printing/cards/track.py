"""The page with the track, and the rules to play it by."""

from trainer.game.cards.pieces import LAP, Costume, is_surprise_square, place_on_board
from trainer.game.cards.wording import costume_label, uses
from trainer.i18n import Language, text
from trainer.printing.cards.art import icon
from trainer.printing.pdf import TextPdf

# In millimetres.
_LEFT, _WIDTH = 10.5, 189
_COLUMNS = 10
_SIDE, _GAP = 17.1, 2
_LINE = 4.7


def draw_track_page(pdf: TextPdf, language: Language) -> None:
    y = _draw_track(pdf, 19, language) + 7
    pdf.put(_LEFT, y, _WIDTH, text("cards.pieces", language), 12, bold=True)
    y += 7
    for piece, (name, use) in uses(language).items():
        pdf.image(icon(piece), _LEFT, y - 3.2, 6.4, 6.4)
        pdf.put(_LEFT + 9, y, 28, name, 10, bold=True)
        y = _paragraph(pdf, _LEFT + 38, y, use) + 2.6
    costumes = [costume_label(costume, language) for costume in Costume]
    y = _paragraph(pdf, _LEFT + 38, y - 2, text("cards.costumes", language, costumes=costumes)) + 3
    pdf.put(_LEFT, y, _WIDTH, text("cards.drawing", language), 12, bold=True)
    y += 6.5
    for rule in ("when", "order", "after"):
        y = _paragraph(pdf, _LEFT, y, text(f"cards.rule_{rule}", language)) + 1


def _draw_track(pdf: TextPdf, top: float, language: Language) -> float:
    """Returns where it ends, down the page."""
    step = _SIDE + _GAP

    def corner(square: int) -> tuple[float, float]:
        row, column = place_on_board(square, _COLUMNS)
        return _LEFT + column * step, top + row * step

    pdf.set_line_width(1.2)
    for square in range(LAP):
        (x, y), (next_x, next_y) = corner(square), corner(square + 1)
        pdf.line(x + _SIDE / 2, y + _SIDE / 2, next_x + _SIDE / 2, next_y + _SIDE / 2)
    pdf.set_fill_color(255)
    for square in range(LAP + 1):
        x, y = corner(square)
        surprise = is_surprise_square(square)
        pdf.set_line_width(0.7 if surprise else 0.3)
        pdf.rect(x, y, _SIDE, _SIDE, style="DF", round_corners=True, corner_radius=2.5)
        if square:
            pdf.put(x + 1.8, y + 3.2, 8, str(square), 8)
        if surprise or not square:
            label, size = ("S!", 18) if surprise else (text("surprise.start", language), 11)
            pdf.put(x, y + _SIDE / 2 + surprise, _SIDE, label, size, bold=True, align="C")
    pdf.put(_LEFT + step + 2, top + 5.5, 160, text("surprise.track", language), 16, bold=True)
    pdf.put(_LEFT + step + 2, top + 12.5, 160, text("cards.lap", language, lap=LAP), 10)
    return corner(LAP)[1] + _SIDE


def _paragraph(pdf: TextPdf, x: float, y: float, words: str) -> float:
    width = _LEFT + _WIDTH - x
    for line in pdf.wrap(words, width, 9.5):
        pdf.put(x, y, width, line, 9.5)
        y += _LINE
    return y

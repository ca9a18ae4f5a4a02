"""Paper for playing in teams: a sheet for each team's words, and a scoreboard."""

from trainer.lessons.exports.printout import MARGIN, Printout

_ROUNDS = 10
_TEAMS = 8
_LINES = 10


def team_sheet(pdf: Printout) -> None:
    say = pdf.say
    top = pdf.sheet(say("team_sheet"), say("scoring"), signed_by="team_name")
    width, height = (pdf.width - 6) / 2, (pdf.bottom - top - 6) / 2
    row = height / (_LINES + 2)
    for n in range(4):
        x, y = MARGIN + n % 2 * (width + 6), top + n // 2 * (height + 6)
        points = x + width - 17
        pdf.field(x + 3, y + row / 2, 25, say("round"), 11)
        pdf.field(x + 31, y + row / 2, width - 51, say("letter"), 11)
        pdf.put(points, y + row / 2, 17, say("points"), 10, align="C")
        for line in range(2, _LINES + 1):
            pdf.rule(x, y + line * row, width, 150)
        pdf.put(x, y + height - row / 2, width - 20, say("total"), 11, bold=True, align="R")
        pdf.pen(0.4)
        pdf.rect(x, y, width, height)
        pdf.rect(x, y + row, width, row * _LINES)
        pdf.line(points, y, points, y + height)


def scoreboard(pdf: Printout) -> None:
    say = pdf.say
    top = pdf.sheet(say("scoreboard"), say("scoring"))
    column, row = pdf.width / (_TEAMS + 2), min(17.0, (pdf.bottom - top) / (_ROUNDS + 3))
    edges = [top, *(top + row * n for n in range(2, _ROUNDS + 4))]
    headings = [say("round"), say("letter"), *(f"{say('team')} {n}" for n in range(1, _TEAMS + 1))]
    for n, heading in enumerate(headings):
        pdf.put(MARGIN + n * column + 1, top + 4, column - 2, heading, 10, bold=True, align="C")
        pdf.pen(0.4 if n == 2 else 0.2)
        pdf.line(MARGIN + n * column, top, MARGIN + n * column, edges[-1])
    for edge, label in zip(edges[1:], [*map(str, range(1, _ROUNDS + 1)), say("total")], strict=False):
        pdf.put(MARGIN + 1, edge + row / 2, column - 2, label, 13, bold=True, align="C")
        pdf.rule(MARGIN, edge, pdf.width)
    pdf.pen(0.4)
    pdf.rect(MARGIN, top, pdf.width, edges[-1] - top)
    pdf.rect(MARGIN, edges[1], pdf.width, edges[-2] - edges[1])

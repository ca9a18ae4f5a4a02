"""The progress page: four figures, four charts, and the same as tables."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from html import escape as html
from itertools import islice
from statistics import fmean

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from trainer.store import damage, practice, progress
from trainer.store.progress import OUTCOMES, Progress, Tally, TurnResult
from trainer.ui import menus
from trainer.ui.damage import show_damage
from trainer.ui.pages import go
from trainer.ui.training import charts
from trainer.ui.training.parts import open_page, resting
from trainer.ui.translations import LANGUAGE_NAMES, Texts, language
from trainer.words import theme_name

t = Texts("progress")
common = Texts("common")
_RECENT, _CHARTED, _WEAKEST = 10, 100, 6


def show() -> None:
    profile_id, controls = open_page(t("page_title"))
    show_damage(map(damage.of_game, progress.damaged_games(profile_id)))
    played_in = progress.languages(profile_id)
    if not played_in:
        resting(t("empty_title"), t("empty"), "↗")
        return
    spoken = played_in[0]
    if len(played_in) > 1:
        names = {code: LANGUAGE_NAMES[code] for code in sorted(played_in)}
        with controls:
            spoken = menus.segments(common("language"), names, spoken, label_visibility="collapsed")
    due = len(practice.deck(profile_id).waiting(time.time()))
    if due and controls.button(t("practise", n=due), type="primary", icon=":material/style:"):
        go("practice")
    record = progress.progress(profile_id, spoken)
    themes = {theme_name(theme, language()): tally for theme, tally in record.weak_themes.items()}
    st.html(_figures(record))
    _charts(record, themes)
    st.expander(t("figures")).html(_tables(record, themes))


def _charts(record: Progress, themes: Mapping[str, Tally]) -> None:
    turns = record.turns[-_CHARTED:]
    first = len(record.turns) - len(turns) + 1
    left, right = st.columns(2)
    _card(left, "points").vega_lite_chart(spec=charts.points(turns, first))
    _card(right, "share").vega_lite_chart(spec=charts.share(turns, first))
    left, right = st.columns(2)
    for column, tallies in zip(
        _card(left, "weak").columns([2, 3]), (record.weak_letters, themes), strict=True
    ):
        if tallies:
            column.vega_lite_chart(spec=charts.weakest(dict(islice(tallies.items(), _WEAKEST))))
        else:
            column.caption(t("too_early"))
    if any(record.outcomes.values()):
        _card(right, "levels").vega_lite_chart(spec=charts.levels(record.outcomes))
    else:
        _card(right, "levels").caption(t("none_finished"))


def _card(column: DeltaGenerator, name: str) -> DeltaGenerator:
    card = column.container(key=f"ws-card-chart-{name}", height="stretch")
    card.html(f'<h2 class="ws-chart-title">{html(t(name))}</h2>')
    return card


def _figures(record: Progress) -> str:
    recent, before = record.turns[-_RECENT:], record.turns[-2 * _RECENT : -_RECENT]

    def trend(measure: Callable[[Sequence[TurnResult]], str]) -> tuple[str, str]:
        if len(before) == _RECENT:
            return measure(recent), t("before", value=measure(before), n=_RECENT)
        return measure(recent), t("recent", n=len(recent))

    won = sum(counts["won"] for counts in record.outcomes.values())
    finished = sum(counts.total() for counts in record.outcomes.values())
    figures = {
        "turns_played": (str(len(record.turns)), t("best_turn", n=max(turn.points for turn in record.turns))),
        "points": trend(_mean_points),
        "share": trend(lambda turns: charts.percent(progress.total([turn.words for turn in turns]).share)),
        "games_won": (t("of", part=won, whole=finished), t("against_ai")),
    }
    cells = "".join(
        f"<div><dt>{html(t(name))}</dt><dd><b>{html(value)}</b> {html(note)}</dd></div>"
        for name, (value, note) in figures.items()
    )
    return f'<dl class="ws-figures">{cells}</dl>'


def _mean_points(turns: Sequence[TurnResult]) -> str:
    return f"{fmean(turn.points for turn in turns):.1f}".replace(".", t("decimal_mark"))


def _tables(record: Progress, themes: Mapping[str, Tally]) -> str:
    def found(tally: Tally) -> str:
        return f"{t('of', part=tally.found, whole=tally.answers)} ({charts.percent(tally.share)})"

    turns = [
        (number, charts.day(turn), turn.points, turn.ai_points, found(turn.words))
        for number, turn in enumerate(record.turns, 1)
    ]
    tables = [
        _table((t("turn"), t("date"), common("you"), common("ai"), t("found")), turns[-_CHARTED:]),
        *(
            _table((t(name), t("found")), [(group, found(tally)) for group, tally in tallies.items()])
            for name, tallies in (("letter", record.weak_letters), ("theme", themes))
        ),
        _table(
            (common("level"), *map(t, OUTCOMES)),
            [
                (common(f"level_{level}"), *(counts[outcome] for outcome in OUTCOMES))
                for level, counts in record.outcomes.items()
            ],
        ),
    ]
    return f'<div class="ws-tables">{"".join(tables)}</div>'


def _table(heads: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    head = "".join(f'<th scope="col">{html(name)}</th>' for name in heads)
    body = "".join(f"<tr>{''.join(f'<td>{html(str(cell))}</td>' for cell in row)}</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"

"""The progress page's charts, as Vega-Lite specifications. No series is told by colour alone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from trainer.game import Level
from trainer.store.progress import OUTCOMES, Tally, TurnResult, total
from trainer.ui.translations import Texts

t = Texts("progress")
common = Texts("common")
Spec = dict[str, Any]
AVERAGED = 5
_HEIGHT = 175
_PADDING = {"top": 2, "right": 4, "bottom": 2, "left": 2}
_IN_ORDER = {"type": "nominal", "sort": None, "title": None}
_LEGEND = {"title": None, "orient": "top", "direction": "horizontal", "offset": 4, "padding": 0}


def percent(share: float) -> str:
    return t("percent", n=round(100 * share))


def day(turn: TurnResult) -> str:
    return datetime.fromtimestamp(turn.played).strftime("%Y-%m-%d")


def points(turns: Sequence[TurnResult], first: int) -> Spec:
    series = {
        common("you"): [turn.points for turn in turns],
        common("ai"): [turn.ai_points for turn in turns],
    }
    return _over_time(turns, first, series, t("points"), "d")


def share(turns: Sequence[TurnResult], first: int) -> Spec:
    windows = [turns[max(0, end - AVERAGED) : end] for end in range(1, len(turns) + 1)]
    series = {
        t("average", n=AVERAGED): [total([turn.words for turn in window]).share for window in windows],
        t("each_turn"): [turn.words.share for turn in turns],
    }
    return _over_time(turns, first, series, t("found"), ".0%")


def weakest(tallies: Mapping[str, Tally]) -> Spec:
    rows = [
        {
            "name": name,
            "share": tally.share,
            "all": 1,
            "label": percent(tally.share),
            "count": t("of", part=tally.found, whole=tally.answers),
        }
        for name, tally in tallies.items()
    ]
    across = {"type": "quantitative", "axis": None, "scale": {"domain": [0, 1]}}
    bar = {"type": "bar", "cornerRadius": 5, "height": 16}
    return _chart(
        rows,
        encoding={
            "y": {**_IN_ORDER, "field": "name", "axis": {"labelLimit": 150}},
            "color": {"datum": "found", "type": "nominal", "legend": None},
            "tooltip": [{"field": "count", "title": t("found")}],
        },
        layer=[
            {"mark": {**bar, "opacity": 0.15}, "encoding": {"x": {"field": "all", **across}}},
            {"mark": bar, "encoding": {"x": {"field": "share", **across}}},
            {
                "mark": {"type": "text", "align": "left", "dx": 6, "fontSize": 13, "fontWeight": 800},
                "encoding": {"x": {"field": "all", **across}, "text": {"field": "label"}},
            },
        ],
    )


def levels(outcomes: Mapping[Level, Counter[str]]) -> Spec:
    """Within each level the bars stand in the legend's order: won, tied, lost."""
    rows = [
        {"level": common(f"level_{level}"), "outcome": t(outcome), "games": counts[outcome]}
        for level, counts in outcomes.items()
        for outcome in OUTCOMES
    ]
    order = [t(outcome) for outcome in OUTCOMES]
    return _chart(
        rows,
        encoding={
            "x": {**_IN_ORDER, "field": "level", "axis": {"labelAngle": 0}},
            "xOffset": {"field": "outcome", "sort": order},
            "y": {
                "field": "games",
                "type": "quantitative",
                "axis": None,
                "scale": {"domainMax": 1.15 * max(max(c.values(), default=1) for c in outcomes.values())},
            },
            "color": {"field": "outcome", "type": "nominal", "sort": order, "legend": _LEGEND},
        },
        layer=[
            {"mark": {"type": "bar", "cornerRadiusEnd": 5}},
            {
                "mark": {"type": "text", "dy": -8, "fontSize": 13, "fontWeight": 800},
                "encoding": {"text": {"field": "games"}},
            },
        ],
    )


def _over_time(
    turns: Sequence[TurnResult], first: int, series: Mapping[str, Sequence[float]], title: str, form: str
) -> Spec:
    """A solid line for the first series, a dashed one for the second."""
    rows = [
        {"turn": first + index, "day": day(turn), "series": name, "value": values[index]}
        for name, values in series.items()
        for index, turn in enumerate(turns)
    ]
    by_series = {"field": "series", "type": "nominal", "scale": {"domain": list(series)}}
    last = first + len(turns) - 1
    ticks = list(range(first, last + 1, max(1, len(turns) // 8)))
    return _chart(
        rows,
        encoding={
            "x": {
                "field": "turn",
                "type": "quantitative",
                "title": None,
                "scale": {"domain": [first - 0.3, last + 0.3], "nice": False},
                "axis": {"format": "d", "values": ticks, "grid": False, "labelPadding": 6},
            },
            "y": {
                "field": "value",
                "type": "quantitative",
                "title": None,
                "axis": {"format": form, "tickCount": 4, "tickMinStep": 1 if form == "d" else 0.01},
            },
            "color": {**by_series, "legend": {**_LEGEND, "symbolType": "stroke", "symbolSize": 400}},
            "tooltip": [
                {"field": "turn", "title": t("turn")},
                {"field": "day", "title": t("date")},
                {"field": "value", "title": title, "format": form},
            ],
        },
        layer=[
            {
                "mark": {"type": "line", "strokeWidth": 2.5, "strokeJoin": "round"},
                "encoding": {
                    "strokeDash": {**by_series, "scale": {"domain": list(series), "range": [[1, 0], [4, 4]]}}
                },
            },
            {"mark": {"type": "circle", "size": 36 if len(turns) <= 40 else 10, "opacity": 1}},
        ],
    )


def _chart(rows: Sequence[Mapping[str, object]], **parts: object) -> Spec:
    return {
        "data": {"values": list(rows)},
        "height": _HEIGHT,
        "background": "transparent",
        "padding": _PADDING,
        **parts,
    }

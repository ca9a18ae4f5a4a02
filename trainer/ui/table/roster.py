"""Who plays: the names typed at the set-up, which this browser remembers, and the players they make."""

from typing import Literal, get_args

import streamlit as st
from pydantic import BaseModel, Field, ValidationError

from trainer.game import Level, Player
from trainer.game.options import MOST_GROUPS, MOST_PEOPLE
from trainer.ui import menus
from trainer.ui.preferences import prefer, preference
from trainer.ui.translations import Texts, language

t = Texts("table")
common = Texts("common")
Kind = Literal["players", "teams", "class"]
_MOST: dict[Kind, int] = {"players": MOST_PEOPLE, "teams": 4, "class": MOST_GROUPS}
_LONGEST_NAME = 20
_PER_ROW = 4
_BOX = "roster-name-"


class Roster(BaseModel):
    """`names` holds what was typed, by box. An empty box stands for its suggestion."""

    kind: Kind = "players"
    count: int = Field(default=4, ge=1, le=MOST_PEOPLE)
    names: dict[str, str] = {}
    with_ai: bool = False
    level: Level = Level.CASUAL


def ask(usual_kind: Kind) -> list[Player]:
    roster = _remembered() or Roster(kind=usual_kind)
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        kinds: dict[Kind, str] = {kind: t(f"kind_{kind}") for kind in get_args(Kind)}
        kind = menus.segments(t("who"), kinds, roster.kind, key=f"kind-{language()}")
        fewest = 1 if kind == "class" else 2
        usual = min(max(roster.count, fewest), _MOST[kind])
        count = st.number_input(t("how_many"), fewest, _MOST[kind], usual, width=130, key=f"count-{kind}")
    st.caption(t(f"about_{kind}"))
    boxes = _Boxes(roster.names)
    players = boxes.teams(count) if kind == "teams" else boxes.sheets(count, groups=kind == "class")
    with st.container(horizontal=True, vertical_alignment="center"):
        with_ai = st.toggle(t("with_ai"), roster.with_ai, key="with-ai")
        level = roster.level
        if with_ai:
            level = menus.ai_level(level, label_visibility="collapsed", key=f"ai-level-{language()}")
    chosen = Roster(kind=kind, count=count, names=boxes.typed, with_ai=with_ai, level=level)
    if chosen != roster:
        prefer("roster", chosen.model_dump_json())
        st.session_state["roster-changed"] = True
    return [*players, Player(name=common("ai"), ai=level)] if with_ai else players


def just_changed() -> bool:
    """The cookie is written by the page's frame, so a change needs one more run to reach it."""
    return bool(st.session_state.pop("roster-changed", False))


def _remembered() -> Roster | None:
    try:
        return Roster.model_validate_json(preference("roster") or "")
    except ValidationError:
        return None


class _Boxes:
    def __init__(self, remembered: dict[str, str]) -> None:
        self._mascots = t("team_names").split(", ")
        # Boxes out of sight keep their names, even one that arrives with the click that hides it.
        on_screen = {
            str(key).removeprefix(_BOX): " ".join(text.split())
            for key, text in st.session_state.items()
            if str(key).startswith(_BOX)
        }
        self.typed = {box: name for box, name in {**remembered, **on_screen}.items() if name}

    def sheets(self, count: int, *, groups: bool) -> list[Player]:
        players = []
        for seat in range(count):
            if seat % _PER_ROW == 0:
                columns = st.columns(_PER_ROW, gap="xsmall")
            label = t("team_n" if groups else "player_n", n=seat + 1)
            usual = self._mascots[seat] if groups else label
            with columns[seat % _PER_ROW]:
                name = self._box(f"{'g' if groups else 'p'}{seat}", label, usual)
            players.append(Player(name=name or usual, group=groups))
        return players

    def teams(self, count: int) -> list[Player]:
        players = []
        for number in range(count):
            first, *columns = st.columns(4, gap="xsmall")
            with first, st.container(key=f"ws-team-name-{number}"):
                usual = self._mascots[number]
                team = self._box(f"t{number}", t("team_n", n=number + 1), usual) or usual
            for place, column in enumerate(columns, 1):
                usual = f"{team} {place}" if place < 3 else ""
                label = t("member_n", team=number + 1, n=place)
                with column:
                    name = self._box(f"t{number}m{place}", label, usual or t("third")) or usual
                if name:
                    players.append(Player(name=name, team=team))
        return players

    def _box(self, box: str, label: str, suggestion: str) -> str:
        typed = st.text_input(
            label,
            self.typed.get(box, ""),
            max_chars=_LONGEST_NAME,
            placeholder=suggestion,
            autocomplete="off",
            label_visibility="collapsed",
            key=_BOX + box,
        )
        return " ".join(typed.split())

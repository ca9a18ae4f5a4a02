"""A picture to zoom, pan, point at and draw on."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from trainer.ui.component import WEB, Component, Event
from trainer.ui.media import Shown

_VIEWER = Component("viewer", WEB / "lone-viewer.js")


class Mark(TypedDict):
    """An outlined place. Its look is told by line style as well as by colour."""

    box: Sequence[float]
    id: NotRequired[str]
    label: NotRequired[str]
    look: NotRequired[Literal["found", "missed", "selected", "refused"]]
    editable: NotRequired[bool]


def viewer(
    picture: Shown,
    *,
    key: str,
    marks: Sequence[Mark] = (),
    mode: Literal["pan", "point", "draw"] = "pan",
    focus: Sequence[float] | None = None,
    height: str = "70dvh",
) -> None:
    """`focus` is a box to zoom to whenever it changes. `height` is any CSS length."""
    _VIEWER.show(key, picture=picture, marks=list(marks), mode=mode, focus=focus, height=height)


def viewer_events(key: str) -> list[Event]:
    """New events by `type`: point (x, y), draw (box), mark (id) and move (id, box). Call before `viewer`."""
    return _VIEWER.events(key)

"""A page that shows the shared parts alone, for test_shell.py."""

import json
from pathlib import Path

import streamlit as st

from trainer.store import library
from trainer.ui.component import Component
from trainer.ui.media import shown
from trainer.ui.translations import escape

viewer = Component(Path(__file__).with_name("lone-viewer.js"))
events = st.session_state.setdefault("events", [])
events += viewer.events("viewer")
marks = [{"id": "cat", "label": "cat", "box": (0.6, 0.6, 0.8, 0.8), "editable": True}]
picture = shown(library.pictures()[-1])
viewer.show("viewer", picture=picture, marks=marks, mode="draw", focus=None, height="400px")
st.container(key="events").text(json.dumps(events))
with st.container(key="escaped"):
    for text in st.query_params.get_all("text"):
        st.caption(escape(text))

"""A page that shows the shared parts alone, for test_shell.py."""

import json

import streamlit as st

from trainer.store import library
from trainer.ui.media import shown
from trainer.ui.translations import escape
from trainer.ui.viewer import viewer, viewer_events

events = st.session_state.setdefault("events", [])
events += viewer_events("viewer")
marks = [{"id": "cat", "label": "cat", "box": (0.6, 0.6, 0.8, 0.8), "editable": True}]
viewer(shown(library.pictures()[-1]), key="viewer", marks=marks, mode="draw", height="400px")
st.container(key="events").text(json.dumps(events))
with st.container(key="escaped"):
    for text in st.query_params.get_all("text"):
        st.caption(escape(text))

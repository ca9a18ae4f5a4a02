"""The shell around one of each of Streamlit's widgets, for test_widget_texts.py."""

import streamlit as st

from trainer.files import FileError
from trainer.i18n import Message
from trainer.ui import shell
from trainer.ui.pages import Page


def widgets():
    st.caption("Light")
    left, right = st.columns(2)
    left.multiselect("A", ["un", "deux", "trois"], placeholder="…", help="…")
    left.text_input("B")
    right.number_input("C", 1, 9)
    right.file_uploader("D", max_upload_size=1)
    raise FileError(Message("files.folder", name="*a*"))


shell.PAGES = [Page("solo", "style", widgets)]
shell.navigate()

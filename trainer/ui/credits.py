"""The credits page: docs/credits.md, whose links open the licences that came with Wordspot."""

import re

import streamlit as st

from trainer.files import bundled
from trainer.ui.media import bytes_url


def show_credits() -> None:
    page = bundled("docs/credits.md").read_text(encoding="utf-8")
    st.markdown(re.sub(r"(?<=\]\()\.\./([^)]+)", lambda link: _address(link[1]), page), anchors=False)


def _address(name: str) -> str:
    return bytes_url(bundled(name).read_bytes(), "text/html" if name.endswith(".html") else "text/plain")

"""Wordspot's Streamlit entry."""

from trainer.ui.shell import navigate

navigate()

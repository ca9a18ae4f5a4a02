"""Wordspot's Streamlit entry."""

"""The Streamlit app. Each subpackage may list its `PAGES`; no rule of the game lives here."""

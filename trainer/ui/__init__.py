"""The Streamlit app. No rule of the game lives here."""

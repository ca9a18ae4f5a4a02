"""Surprise cards: the optional deck of events (S1 to S16)."""

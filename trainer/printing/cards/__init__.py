"""The surprise cards on paper (S16)."""

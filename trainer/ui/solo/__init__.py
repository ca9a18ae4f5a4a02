"""One player against the AI."""

"""Homework: what its page holds, and the results that come back from it."""

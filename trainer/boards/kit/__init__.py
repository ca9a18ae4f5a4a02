"""Scenery that the boards share, shaded to sit well with Fluent Emoji."""

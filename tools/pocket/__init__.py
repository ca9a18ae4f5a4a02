"""Trains the pocket model and the region finder. See models/pocket/README.md."""

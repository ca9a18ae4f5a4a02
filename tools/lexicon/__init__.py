"""Compiles the curated word files into the data of `trainer.words`."""

"""Checks the parts that the lexicon gives each thing against what the boards really show."""

"""Scripts that rebuild the lexicon, the boards and the pocket model."""

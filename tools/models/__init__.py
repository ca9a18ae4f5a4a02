"""Rebuilds the files in models/ that are not trained: word vectors and calibrations."""

"""One module or package per board, each with a `compose()` that returns its Scene."""

"""Tools for the art in trainer/boards/art. See README.md."""

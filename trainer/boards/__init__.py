"""Boards: pictures whose key is complete, because we drew them."""

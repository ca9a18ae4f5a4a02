"""The `wordspot` command."""

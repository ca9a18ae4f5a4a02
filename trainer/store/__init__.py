"""What Wordspot keeps between runs: the SQLite database and the picture library."""

"""Getting better: profiles, practice and progress."""

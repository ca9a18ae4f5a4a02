"""Reading a word list from a text file, a spreadsheet or pasted text."""

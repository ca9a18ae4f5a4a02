"""What goes on paper: fonts, PDF pages, marked pictures and the surprise cards."""

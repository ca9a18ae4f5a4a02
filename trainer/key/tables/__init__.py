"""A key as CSV or XLSX, out and back in."""

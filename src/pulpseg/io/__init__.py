"""Reading scans and writing volumes."""

"""report.html: one file that opens offline. Its script is built from the `viewer` folder."""

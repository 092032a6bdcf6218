"""`pulpseg app`: a server on loopback, and a page in the user's browser. The page is built from `viewer/app`."""

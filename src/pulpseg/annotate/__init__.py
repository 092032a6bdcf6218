"""Labels for a scan that has none: a level set in each located tooth, and a score of how far to trust it."""

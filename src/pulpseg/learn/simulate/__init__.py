"""A seeded CBCT simulator with exact truth."""

"""The types that every other module shares."""

"""Teeth from a label map, such as one that a person has corrected."""

"""What is measured of a tooth, and what casts doubt on it."""

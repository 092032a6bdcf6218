"""What the scan shows: the teeth, their numbers, outlines and canals."""

"""Training the networks on simulated scans. Needs the `torch` extra."""

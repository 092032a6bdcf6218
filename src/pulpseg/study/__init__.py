"""Run many scans as one study."""

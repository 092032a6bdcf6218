"""Look at what lies round the teeth: one network outlines the jaws and what is in them, and another each apex."""

NETWORKS = ("jaws", "lesions")

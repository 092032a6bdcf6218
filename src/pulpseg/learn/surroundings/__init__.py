"""What the networks for the jaws and for lesions learn from."""

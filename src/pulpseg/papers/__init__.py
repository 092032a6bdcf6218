"""The two papers, each whole in its own folder."""

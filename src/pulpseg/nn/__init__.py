"""The networks: their model folders, their channels, how they are run, and their layers in torch."""

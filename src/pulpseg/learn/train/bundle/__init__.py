"""One file that trains on a machine with a graphics card, no network, and few packages."""

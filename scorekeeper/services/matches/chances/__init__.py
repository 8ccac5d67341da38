"""A stored match's chances to win, and the earlier hands that they are learned from."""

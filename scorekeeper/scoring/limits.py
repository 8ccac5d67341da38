"""Ceilings on input, far above real play.

Stored matches are read through the same models, so a limit may be raised but never lowered.
"""

HANDS = 2000
ENTRIES_PER_HAND = 50  # penalties, and again adjustments
OFFERS = 30  # special bids, and again penalties, in one rule set
NUMBER = 1_000_000
NAME = 60
NOTE = 200
NOTES = 4000

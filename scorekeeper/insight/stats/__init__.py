"""Counts, outcomes, ratings and money, which add up across matches."""

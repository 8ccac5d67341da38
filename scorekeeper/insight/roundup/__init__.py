"""A night or a year summed up."""

"""A club's house rules."""

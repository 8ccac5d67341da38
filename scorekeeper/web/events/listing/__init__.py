"""A club's events, and each one's page in History."""

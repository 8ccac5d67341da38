"""The club page, and joining a club."""

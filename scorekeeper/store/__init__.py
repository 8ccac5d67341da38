"""Models, engine set-up and migrations. Internal."""

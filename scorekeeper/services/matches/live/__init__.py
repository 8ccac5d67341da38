"""Following a match from another screen."""

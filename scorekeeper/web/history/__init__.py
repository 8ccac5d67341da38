"""Past matches, players and statistics."""

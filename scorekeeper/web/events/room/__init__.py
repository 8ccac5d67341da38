"""What an event’s watch link shows."""

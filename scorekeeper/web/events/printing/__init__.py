"""What an organiser puts on paper."""

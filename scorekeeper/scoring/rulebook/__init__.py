"""House rules for people: their settings, their faults, and what they mean in plain words."""

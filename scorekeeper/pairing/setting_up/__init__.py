"""From a pasted list and a few plain choices to the plan of an event."""

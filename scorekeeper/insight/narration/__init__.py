"""What happened in a match, in the table's words."""

"""Rule sets, their editor, and a match's rules."""

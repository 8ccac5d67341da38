"""From a match to a spreadsheet's cells."""

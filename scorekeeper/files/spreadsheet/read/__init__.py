"""From a spreadsheet's cells to matches."""

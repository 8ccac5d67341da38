"""An event at the table: table links, late entries, and rise and fly."""

"""An event at the table: table links, and rise and fly."""

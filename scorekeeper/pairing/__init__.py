"""Internal. An event's facts, draws and standings, with no framework, database or clock."""

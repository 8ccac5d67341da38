"""The geometry of charts, for templates to draw."""

"""Statistics, ratings and chart geometry: pure functions of sheets. Internal."""

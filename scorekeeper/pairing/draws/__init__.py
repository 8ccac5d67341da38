"""Who meets whom in each format, as pure functions of the number of seeds."""

"""Events: setting one up, its desk, its room, its tables and its API."""

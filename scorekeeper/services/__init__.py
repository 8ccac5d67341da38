"""Use cases. One use case is one transaction. Internal."""

class NotFoundError(Exception):
    """It does not exist, or belongs to another club. Callers cannot tell which."""


class RefusedError(Exception):
    """A request that cannot be carried out, with a sentence that says why."""

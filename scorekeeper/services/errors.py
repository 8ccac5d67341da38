class NotFoundError(Exception):
    """It does not exist, or belongs to another club. Callers cannot tell which."""


class RefusedError(Exception):
    """A request that cannot be carried out: a code for programs, and a sentence for people."""

    def __init__(self, code: str, sentence: str) -> None:
        super().__init__(sentence)
        self.code = code

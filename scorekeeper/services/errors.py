class NotFoundError(Exception):
    """It does not exist, or belongs to another club. Callers cannot tell which."""


class GoneError(NotFoundError):
    """Not found, with a sentence that says why. It must tell an outsider nothing."""

    def __init__(self, sentence: str, code: str = "not_found") -> None:
        super().__init__(sentence)
        self.code = code


class RefusedError(Exception):
    """A request that cannot be carried out: a code for programs, and a sentence for people."""

    def __init__(self, code: str, sentence: str) -> None:
        super().__init__(sentence)
        self.code = code

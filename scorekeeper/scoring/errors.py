"""Why something was refused: a code for programs, and a sentence that a player can act on."""

Path = tuple[str | int, ...]


class ScoringError(ValueError):
    """A refusal. ``hand`` counts from 1, and ``path`` leads to the value at fault.

    ``code`` is the class's own, unless the refusal has a more exact one. ``key`` is that of the
    special bid or penalty which the rules lack, where that is the fault.
    """

    code = "refused"

    def __init__(
        self,
        cause: str,
        *,
        hand: int | None = None,
        path: Path = (),
        code: str | None = None,
        key: str | None = None,
    ) -> None:
        sentence = cause[:1].upper() + cause[1:] if hand is None else f"Hand {hand}: {cause}"
        super().__init__(sentence)
        self.cause = cause
        self.hand = hand
        self.path = path
        self.code = code or self.code
        self.key = key


class MalformedError(ScoringError):
    """The input does not have the shape of a match, a hand or house rules."""

    code = "malformed"


class IllegalError(ScoringError):
    """The input is well formed, but cannot have happened under the rules."""

    code = "illegal"


class ConflictError(ScoringError):
    """Two people changed the same thing in different ways.

    Where their changes are sound apart but not together, ``code`` is that of the fault they make.
    """

    code = "conflict"

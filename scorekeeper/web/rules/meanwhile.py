"""What happened to the stored rules while an editor was open, and what saving it would store."""

from flask import request, session

from scorekeeper.scoring import Rules, ScoringError
from scorekeeper.scoring.rulebook.differences import Difference, differences
from scorekeeper.scoring.rulebook.merging import Merge
from scorekeeper.scoring.rulebook.problems import problems
from scorekeeper.services import codes

_SAVED = "saved_editors"
_REMEMBERED = 10


def opening() -> str:
    """Names one opening of an editor, through every drawing of its page."""
    return request.form.get("opening", "")[:20] or codes.new_id()


def note_saved() -> None:
    """Back can bring the page again, still claiming the rules that it first opened with."""
    session[_SAVED] = [*session.get(_SAVED, []), opening()][-_REMEMBERED:]


class Meanwhile:
    """The editor opened with ``was`` and now shows ``mine``.

    ``rules`` is what to store, or None while a clash or a ``problem`` stands in the way.
    """

    def __init__(self, was: Rules, stored: Rules, mine: Rules) -> None:
        is_spent = opening() in session.get(_SAVED, [])
        merge = Merge(was, stored, mine, request.form, doubts_base=is_spent)
        self.clashes = merge.clashes
        self.changes = _changes(was, stored)
        self.rules: Rules | None = None
        self.problem: str | None = None
        if not merge.is_settled:
            self.problem = "Not saved yet. Choose what to keep."
        elif was == stored:
            self.rules = mine
        else:
            try:
                merged = merge.rules()
                cause = next((cause for _, cause in problems(merged)), None)
            except ScoringError as error:
                cause = str(error)
            if cause:
                self.problem = f"Your changes do not fit those made meanwhile. {cause}"
            else:
                self.rules = merged
        self.taken_in = _changes(mine, self.rules) if self.rules else []


def _changes(before: Rules, after: Rules) -> list[Difference]:
    renamed = [Difference("name", "Name", before.name, after.name)]
    return (renamed if before.name != after.name else []) + differences(before, after)

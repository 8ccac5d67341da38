"""Choosing among the readings of a sheet: by an answer, by its own figures, or else by asking."""

from collections.abc import Callable, Hashable, Mapping

from scorekeeper.files.guidance import Option, Question


class Decisions:
    """Those of one file. What was settled for one match holds for later ones that cannot tell."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.settled: dict[Hashable, str] = {}
        self.in_vain = 0  # readings tried where none fitted, as under the wrong rules

    def choose(
        self,
        key: str,
        text: str,
        options: Mapping[str, str],
        misfit: Callable[[str], int] = lambda _value: 0,
        kind: Hashable = None,
    ) -> Question:
        """``options`` are labels by value, the likeliest first. ``kind`` links like questions."""
        if (answer := self.answers.get(key, "")) in options:
            best = [answer]
        else:
            misfits = {value: misfit(value) for value in options}
            least = min(misfits.values())
            best = [value for value in options if misfits[value] == least]
        if self.settled.get(kind) in best:
            best = [self.settled[kind]]
        if kind and not best[1:]:
            self.settled[kind] = best[0]
        offered = tuple(Option(*each) for each in options.items())
        return Question(key, text, offered, best[0], is_open=len(best) > 1)

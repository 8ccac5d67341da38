"""What a change did to a match's rules, names or ending, in the table's words."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from scorekeeper.insight.narration.hand_changes import LogLine, compare
from scorekeeper.scoring import Match, Rules, parse_rules
from scorekeeper.scoring.match import Clock
from scorekeeper.scoring.names import is_placeholder
from scorekeeper.scoring.rulebook.differences import differences
from scorekeeper.scoring.rules.table import Words
from scorekeeper.scoring.words import number, plural, reword

_ENDINGS = {"called": "Match called early", "abandoned": "Match abandoned", None: "Match reopened"}


def describe_field(match: Match, field: str, was: Any, now: Any) -> Iterator[LogLine]:
    """``was`` and ``now`` are as a match file has them, or None where it leaves the key out."""
    if field == "watch_link":
        yield LogLine("Watch link replaced")
    elif was == now or field == "waived_minimum":  # the change of rules beside it says so
        return
    elif field == "deleted":
        yield LogLine("Match deleted" if now else "Match restored")
    elif field == "rules":
        changes = _rule_changes(parse_rules(was), parse_rules(now), match.rules.words)
        yield from (LogLine(text, True) for text in changes)
    elif field == "players":
        for seat, names in enumerate(zip(was, now, strict=True), 1):
            old, new = (None if is_placeholder(name) else name for name in names)
            yield from compare(f"Seat {seat}", old, new)
    elif field == "teams":
        blank = [""] * match.rules.table.sides
        for side, (old, new) in enumerate(zip(was or blank, now or blank, strict=True), 1):
            yield from compare(f"Side {side}’s team name", old or None, new or None)
    elif field == "start":
        for name, first, second in zip(match.side_names, was, now, strict=True):
            for key in ("score", "bags"):
                label = f"Starting {reword(key, match.rules)} for {name}"
                yield from compare(label, number(first[key]), number(second[key]))
    elif field == "ended":
        yield LogLine(_ending(match, now), was is not None)
    elif field == "clock":
        versions = (None if each is None else Clock.model_validate(each) for each in (was, now))
        yield from map(LogLine, _clock_changes(*versions))
    elif field == "carried_on":
        yield LogLine("Carried on from paper" if now else "No longer carried on from paper")
    else:
        write = _moment if field == "played_at" else _quoted
        label = field.replace("_", " ").capitalize()
        yield from compare(label, was and write(was), now and write(now))


def _ending(match: Match, ended: str | None) -> str:
    said = Match.model_validate({"ended": ended})
    if said.awarded_to is not None:
        return f"Match awarded to {match.side_names[said.awarded_to]}"
    side = said.given_up_by
    return _ENDINGS[ended] if side is None else f"Match forfeited by {match.side_names[side]}"


def _clock_changes(was: Clock | None, now: Clock | None) -> Iterator[str]:
    if now is None:
        yield "Clock reset"
    elif now.marked is not None:
        # After that, only the hand that it marks can change, and that hand's own entries say so.
        if was is None or was.marked is None:
            yield "Time ran out"
    elif now.since is None:
        minutes = now.spent // 60
        played = f"after {plural(minutes, 'minute')}" if minutes else "in its first minute"
        yield f"Clock paused {played}"
    else:
        yield "Clock resumed" if was else "Clock started"


def _quoted(text: object) -> str:
    return f"“{text}”"


def _moment(text: str) -> str:
    moment = datetime.fromisoformat(text)
    return f"{moment.day} {moment:%b %Y, %H:%M} UTC"


def _rule_changes(was: Rules, now: Rules, words: Words) -> Iterator[str]:
    """In the match's ``words`` of today, whichever it had at the time."""
    if was.name != now.name:
        yield f"Rules: {_quoted(was.name)} to {_quoted(now.name)}"
    old_rules, new_rules = (each.model_copy(update={"words": words}) for each in (was, now))
    of_words = differences(Rules(words=was.words), Rules(words=now.words))
    for each in differences(old_rules, new_rules) + of_words:
        is_prose = each.group in ("specials", "penalties", "notes")
        old, new = (_quoted(said) if is_prose else said for said in (each.before, each.after))
        yield f"Rules · {each.label}: {old} to {new}"

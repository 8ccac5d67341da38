"""What a change did to a match's rules, names or ending, in the table's words."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from scorekeeper.insight.narration.hand_changes import LogLine, compare
from scorekeeper.scoring import Match, Rules, parse_rules
from scorekeeper.scoring.names import is_placeholder
from scorekeeper.scoring.rulebook.differences import differences
from scorekeeper.scoring.words import number

_ENDINGS = {"called": "Match called early", "abandoned": "Match abandoned", None: "Match reopened"}


def describe_field(match: Match, field: str, was: Any, now: Any) -> Iterator[LogLine]:
    """``was`` and ``now`` are as a match file has them, or None where it leaves the key out."""
    if field == "watch_link":
        yield LogLine("Watch link replaced")
    elif was == now:
        return
    elif field == "deleted":
        yield LogLine("Match deleted" if now else "Match restored")
    elif field == "rules":
        yield from (
            LogLine(text, True) for text in _rule_changes(parse_rules(was), parse_rules(now))
        )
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
                label = f"{name}’s starting {key}"
                yield from compare(label, number(first[key]), number(second[key]))
    elif field == "ended":
        yield LogLine(_ENDINGS[now], was is not None)
    elif field == "carried_on":
        yield LogLine("Carried on from paper" if now else "No longer carried on from paper")
    else:
        write = _moment if field == "played_at" else _quoted
        label = field.replace("_", " ").capitalize()
        yield from compare(label, was and write(was), now and write(now))


def _quoted(text: object) -> str:
    return f"“{text}”"


def _moment(text: str) -> str:
    moment = datetime.fromisoformat(text)
    return f"{moment.day} {moment:%b %Y, %H:%M} UTC"


def _rule_changes(was: Rules, now: Rules) -> Iterator[str]:
    if was.name != now.name:
        yield f"Rules: {_quoted(was.name)} to {_quoted(now.name)}"
    for each in differences(was, now):
        is_prose = each.group in ("specials", "penalties", "notes")
        old, new = (_quoted(said) if is_prose else said for said in (each.before, each.after))
        yield f"Rules · {each.label}: {old} to {new}"

"""A change: one hand or field looked like ``was`` to the sender, and should be ``now``."""

from typing import Annotated, Any, Literal

from pydantic import Field

from scorekeeper.scoring import limits
from scorekeeper.scoring.check import bids_itself, check_hand, check_hands
from scorekeeper.scoring.errors import ConflictError, IllegalError, MalformedError, ScoringError
from scorekeeper.scoring.match import Hand, Match, cells
from scorekeeper.scoring.merge import ClashError, merge_hand, pick, same_hand
from scorekeeper.scoring.model import Model, validate
from scorekeeper.scoring.parse import parse_hand, parse_match
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules.presets import parse_rules
from scorekeeper.scoring.words import reword

FieldName = Literal[
    "rules",
    "players",
    "teams",
    "start",
    "ended",
    "played_at",
    "place",
    "notes",
    "carried_on",
    "waived_minimum",
    "clock",
]


class Change(Model):
    id: Annotated[str, Field(min_length=1, max_length=200)]
    hand: Annotated[int, Field(ge=1, le=limits.HANDS)] | None = None
    field: FieldName | None = None
    was: Any = None
    now: Any


def parse_change(data: object) -> Change:
    change = validate(Change, data, "the change")
    if (change.hand is None) == (change.field is None):
        raise MalformedError(
            'a change must name either a "hand" or a "field".', code="subject_needed"
        )
    if not change.id.isprintable():
        raise MalformedError('a change’s "id" must be printable text.', code="unprintable_id")
    return change


def apply_change(match: Match, change: Change) -> Match:
    """Merge a change into a match. ConflictError is a clash; other ScoringErrors are refusals."""
    try:
        if change.hand is not None:
            return _change_hand(match, change.hand, change)
        return _change_field(match, str(change.field), change)
    except ClashError as clash:
        cause = (
            f"someone else changed {reword(clash.what, match.rules)}, so nothing was overwritten."
        )
        raise ConflictError(cause, hand=change.hand, code=clash.code) from None


def with_rules(match: Match, rules: Rules) -> Match:
    """The same hands under other rules, or a refusal that names the first hand not to fit."""
    table, other = match.rules.table, rules.table
    if (table.players, table.sides) != (other.players, other.sides):
        raise IllegalError(
            f"this match has {table.players} players on {table.sides} sides, and those rules are "
            f"for {other.players} on {other.sides}.",
            path=("table", "players"),
            code="other_table",
        )
    for number, hand in enumerate(match.hands, 1):
        has_zero = any(0 in cells(entry) for entry in hand.bids or ())
        if has_zero and rules.zero_is_nil and not hand.void:
            raise IllegalError(
                "its plain bid of 0 would turn into a nil.", hand=number, code="zero_would_be_nil"
            )
    return parse_match(match.to_json() | {"rules": rules.to_json()})


def _change_hand(match: Match, number: int, change: Change) -> Match:
    rules, hands = match.rules, list(match.hands)
    base, mine = (
        Hand() if version is None else parse_hand(version, rules, number)
        for version in (change.was, change.now)
    )
    if number > len(hands) + 1:
        if mine.is_empty:
            return match
        error = IllegalError if change.was is None else ConflictError
        raise error(
            f"the sheet has no hand {number - 1} before it.", hand=number, code="hand_skipped"
        )
    if not mine.void:
        check_hand(match, mine, number, bids_itself(match, number - 1))
    if change.now is None and number < len(hands):
        cause = "only the last hand can be removed. Strike it out instead."
        raise IllegalError(cause, hand=number, code="not_last_hand")

    theirs = hands[number - 1] if number <= len(hands) else Hand()
    unseen = not same_hand(rules.table, base, theirs)
    if change.now is None and unseen and not theirs.is_empty:
        raise ClashError("the hand before it was removed", "removed_over_edit")
    hands[number - 1 : number] = [merge_hand(rules.table, base, theirs, mine)]
    if number == len(hands) and hands[-1].is_empty:
        hands.pop()
    changed = match.model_copy(update={"hands": tuple(hands)})
    try:
        if unseen and number <= len(hands):
            # Two lists within their limits can merge into one that is not.
            parse_hand(hands[number - 1].to_json(), rules, number)
        check_hands(changed, sound=number - 1)
    except ScoringError as error:
        if not unseen:
            raise
        cause = f"together with someone else’s entry, {error.cause}"
        raise ConflictError(cause, hand=error.hand, code=error.code, key=error.key) from None
    return changed


def _change_field(match: Match, field: str, change: Change) -> Match:
    def spelt_out(value: object) -> Any:
        if field == "rules":
            return parse_rules(value).to_json()
        alone = parse_match({"rules": match.rules.to_json(), field: value}).to_json()
        return alone.get(field, [""] * match.rules.table.sides if field == "teams" else None)

    stored = match.to_json()
    theirs, mine = spelt_out(stored.get(field)), spelt_out(change.now)
    if field == "rules" and change.was is None:
        raise MalformedError(
            'a change of rules must say in "was" what they were.', code="was_needed"
        )
    merged = _merge_value(spelt_out(change.was), theirs, mine, field)
    try:
        if field == "rules":
            return with_rules(match, parse_rules(merged))
        return parse_match(stored | {field: merged})
    except ScoringError as error:
        if merged == mine:
            raise
        raise ConflictError(error.cause, hand=error.hand, code=error.code, key=error.key) from None


def _merge_value(base: Any, theirs: Any, mine: Any, field: str) -> Any:
    """Rules merge setting by setting, and names and starting scores seat by seat."""
    if field == "clock":
        # Phones start and pause it at the same moments, which is nothing to ask anyone about.
        return mine if base == theirs else theirs
    if isinstance(mine, dict):
        return {key: _merge_value(base[key], theirs[key], mine[key], field) for key in mine}
    if isinstance(mine, list) and field != "rules":
        return [_merge_value(*each, field) for each in zip(base, theirs, mine, strict=True)]
    names = {"ended": "ending", "played_at": "date", "start": "starting scores"}
    return pick(base, theirs, mine, f"the {names.get(field, field)}")

"""The start form's quick changes to its rules. Twin: static/js/matches/home/changes.js.

An empty or missing field keeps the rules' own value, so it suits whichever rules are chosen.
"""

from typing import Any

from wtforms import BooleanField, Field, SelectChoice, SelectField
from wtforms.validators import Optional, StopValidation, ValidationError

from scorekeeper.scoring import Rules, limits
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.rules.presets import amend
from scorekeeper.scoring.words import number
from scorekeeper.services.matches.setup import RulesChoice
from scorekeeper.web.core.amounts import as_typed, read_cents, sign_in
from scorekeeper.web.core.forms import LineField, PageForm, WholeNumberField

_BIDDERS = [
    SelectChoice("", "As the rules say"),
    SelectChoice("player", "Each player"),
    SelectChoice("side", "One bid for the team"),
]


def bounds(rules: Rules) -> dict[str, tuple[int, int]]:
    """The least and the most that each kind of number on the form can be under these rules."""
    return {
        "target": (max(rules.end.floor or 0, 0) + 1, limits.NUMBER),
        "hands": (0, limits.NUMBER),
        "minutes": (0, limits.NUMBER),
        "per_points": (1, limits.NUMBER),
        "scores": (-limits.NUMBER, limits.NUMBER),
        "bags": (0, rules.bags.limit - 1 if rules.bags.limit else limits.NUMBER),
    }


def bounded(kind: str) -> WholeNumberField:
    def check(form: "ChangesForm", field: Field) -> None:
        least, most = bounds(form.chosen)[kind]
        if (
            field.process_errors
            or not least <= (least if field.data is None else field.data) <= most
        ):
            field.errors = []
            raise StopValidation(f"Type a whole number from {number(least)} to {number(most)}.")

    return WholeNumberField(validators=[check])


def blind_nil_points(rules: Rules) -> int | None:
    """What the blind nil switch turns on: the rules' own value, or twice a nil."""
    if rules.nil.blind_points is not None or rules.nil.points is None:
        return rules.nil.blind_points
    return min(2 * rules.nil.points, limits.NUMBER)


class ChangesForm(PageForm):
    chosen: Rules

    blind_nil = BooleanField("Blind nil")
    target = bounded("target")
    hands = bounded("hands")
    minutes = bounded("minutes")
    bids_by = SelectField("Who bids", [Optional()], choices=_BIDDERS)
    stake = LineField()
    per_points = bounded("per_points")

    def __init__(self, choice: RulesChoice, rules: Rules, /, **data: Any) -> None:
        has_blind_nil = rules.nil.blind_points is not None
        super().__init__(
            blind_nil=has_blind_nil if choice.blind_nil is None else choice.blind_nil,
            target=choice.target,
            hands=choice.hands,
            minutes=choice.minutes,
            bids_by=choice.bids_by or "",
            stake="" if choice.cents is None else (choice.symbol or "") + as_typed(choice.cents),
            per_points=choice.per_points,
            **data,
        )

    def validate_stake(self, stake: Field) -> None:
        if not stake.data:
            return
        cents = read_cents(stake.data)
        if cents is None or cents > limits.NUMBER:
            most = as_typed(limits.NUMBER)
            raise ValidationError(f"Type an amount such as 1 or 0.50, up to {most}.")

    @property
    def folded_changes(self) -> tuple[Field, ...]:
        return self.target, self.hands, self.minutes, self.bids_by, self.stake, self.per_points

    def choice_of(self, key: str) -> RulesChoice:
        """Only what is valid, and differs from the chosen rules."""
        rules = self.chosen

        def changed(field: Field, own: object) -> Any:
            return None if field.errors or field.data in (own, "") else field.data

        stake = changed(self.stake, None) or ""
        sign = sign_in(stake)
        symbol = None if sign in rules.stakes.symbol else sign
        cents = read_cents(stake)
        return RulesChoice(
            key,
            target=changed(self.target, rules.end.target),
            blind_nil=changed(self.blind_nil, rules.nil.blind_points is not None),
            hands=changed(self.hands, rules.end.hands or 0),
            minutes=changed(self.minutes, rules.end.minutes or 0),
            bids_by=changed(self.bids_by, rules.bidding.by) if rules.table.side_size > 1 else None,
            cents=None if cents == rules.stakes.cents and not symbol else cents,
            per_points=changed(self.per_points, rules.stakes.per_points),
            symbol=symbol,
        )


def with_changes(rules: Rules, choice: RulesChoice) -> Rules:
    def given(**settings: object) -> Json:
        return {name: value for name, value in settings.items() if value is not None}

    ending = given(target=choice.target, hands=choice.hands, minutes=choice.minutes)
    differences: Json = {
        "end": {name: value or None for name, value in ending.items()},
        "bidding": given(by=choice.bids_by),
        "stakes": given(cents=choice.cents, per_points=choice.per_points, symbol=choice.symbol),
    }
    if choice.blind_nil is not None:
        differences["nil"] = {"blind_points": blind_nil_points(rules) if choice.blind_nil else None}
    return amend(rules, differences)

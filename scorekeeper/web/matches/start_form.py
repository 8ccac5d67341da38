"""The start form. Everything on it is optional."""

from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, FieldList, RadioField, SelectChoice, SelectField
from wtforms.validators import Length, NumberRange, Optional

from scorekeeper.scoring import Match, Rules, ScoringError, limits, parse_match
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.names import is_placeholder, placeholder
from scorekeeper.scoring.rules.presets import amend
from scorekeeper.services.matches.setup import RulesChoice, Setup
from scorekeeper.web.core.forms import LineField, PageForm, WholeNumberField

SEATS = 6
_COUNTS = [SelectChoice(str(count), str(count)) for count in range(2, SEATS + 1)]
_DEALERS = [SelectChoice(str(seat), placeholder(seat)) for seat in range(SEATS)]


def _between(least: int, most: int = limits.NUMBER) -> list[Any]:
    return [
        Optional(),
        NumberRange(least, most, f"Type a whole number from {least:,} to {most:,}."),
    ]


class _PerSeat(FieldList):  # type: ignore[type-arg]
    """One field for each seat. A plain FieldList would close the gaps between those sent."""

    def __init__(self, field: Any, **options: Any) -> None:
        super().__init__(field, min_entries=SEATS, max_entries=SEATS, **options)

    def process(self, formdata: Any, *given: Any, **options: Any) -> None:
        if formdata:
            names = (f"{self.name}-{seat}" for seat in range(SEATS))
            formdata = MultiDict({name: formdata.get(name, "") for name in names})
        super().process(formdata, *given, **options)


_SHORT = [Length(max=limits.NAME, message=f"A name can be at most {limits.NAME} letters long.")]


def blind_nil_points(rules: Rules) -> int | None:
    """What the blind nil switch turns on: the rules' own value, or twice a nil."""
    if rules.nil.blind_points is not None or rules.nil.points is None:
        return rules.nil.blind_points
    return min(2 * rules.nil.points, limits.NUMBER)


class StartForm(PageForm):
    count = RadioField("Players", [Optional()], choices=_COUNTS, coerce=int)
    rules = SelectField("Rules", validate_choice=False)
    blind_nil = BooleanField("Blind nil")
    target = WholeNumberField("Play to", _between(1))
    dealer = SelectField(
        "First dealer", [Optional()], choices=[SelectChoice("", "The last seat"), *_DEALERS]
    )
    players = _PerSeat(LineField(validators=_SHORT))
    teams = _PerSeat(LineField(validators=_SHORT))
    scores = _PerSeat(WholeNumberField(validators=_between(-limits.NUMBER)))
    bags = _PerSeat(WholeNumberField(validators=_between(0)))
    handicap = BooleanField("These are a handicap, so the first hand still bids itself")

    def __init__(self, setup: Setup) -> None:
        choice, rules = setup.choice, setup.rule_sets[setup.choice.key]
        has_blind_nil = rules.nil.blind_points is not None
        super().__init__(
            count=rules.table.players,
            rules=choice.key,
            blind_nil=has_blind_nil if choice.blind_nil is None else choice.blind_nil,
            target=choice.target,
            players=["" if is_placeholder(name) else name for name in setup.players],
            teams=setup.teams,
        )
        self.rule_sets = setup.rule_sets
        self.rules.choices = [SelectChoice(key, each.name) for key, each in setup.rule_sets.items()]
        self._settle_rules(choice.key)

    def _settle_rules(self, fallback: str) -> None:
        """Without script the count and the rules can disagree. The count wins."""
        self.rules_are_gone = bool(self.rules.data) and self.rules.data not in self.rule_sets
        key = self.rules.data if self.rules.data in self.rule_sets else fallback
        fitting = [k for k, each in self.rule_sets.items() if each.table.players == self.count.data]
        self.rules.data = fitting[0] if fitting and key not in fitting else key
        self.chosen = self.rule_sets[self.rules.data]
        self.count.data = self.chosen.table.players

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        table = self.chosen.table
        # Fields for seats and sides that this table lacks are hidden, so they cannot be at fault.
        for fields, used in self._lists(table.players, table.sides):
            for unused in fields.entries[used:]:
                unused.errors = []
            fields.errors = [entry.errors for entry in fields if entry.errors]
        if self.rules_are_gone:
            self.rules.errors = ["Those rules were deleted. Check these, then start again."]
        return not self.errors

    def _lists(self, seats: int, sides: int) -> list[tuple[Any, int]]:
        return [
            (self.players, seats),
            (self.teams, sides),
            (self.scores, sides),
            (self.bags, sides),
        ]

    def choice(self) -> RulesChoice:
        is_own = self.blind_nil.data == (self.chosen.nil.blind_points is not None)
        target = None if self.target.data == self.chosen.end.target else self.target.data
        return RulesChoice(self.rules.data, target, None if is_own else self.blind_nil.data)

    def match(self) -> Match:
        """Twin, for starting with no signal: static/js/home/setup.js."""
        table = self.chosen.table
        pairs = list(zip(self.scores.data, self.bags.data, strict=True))[: table.sides]
        start = [{"score": score or 0, "bags": bags or 0} for score, bags in pairs]
        differences: Json = {
            "end": {"target": self.target.data or self.chosen.end.target},
            "nil": {"blind_points": blind_nil_points(self.chosen) if self.blind_nil.data else None},
        }
        is_from_paper = any(score or bags for score, bags in pairs) and not self.handicap.data
        carried_on = is_from_paper and self.chosen.bidding.first_hand == "bids_itself"
        if carried_on:
            differences["bidding"] = {"first_hand": "bid"}
        dealer = int(self.dealer.data or table.players)
        return parse_match(
            {
                "rules": amend(self.chosen, differences).to_json(),
                "players": self.players.data[: table.players],
                "teams": self.teams.data[: table.sides] if table.side_size > 1 else [],
                "start": start,
                "carried_on": carried_on,
                "hands": [{"dealer": dealer}] if dealer < table.players - 1 else [],
            }
        )

    def blame(self, error: ScoringError) -> None:
        """Put a refusal beside the field that caused it."""
        field: Field = self.rules
        match error.path:
            case ("players", int(seat)):
                field = self.players[seat]
            case ("start", int(side), "bags"):
                field = self.bags[side]
        field.errors = [str(error)]

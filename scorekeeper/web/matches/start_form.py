"""The start form. Everything on it is optional."""

from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import (
    BooleanField,
    Field,
    FieldList,
    HiddenField,
    RadioField,
    SelectChoice,
    SelectField,
)
from wtforms.validators import Length, Optional, StopValidation, ValidationError

from scorekeeper.scoring import Match, Rules, ScoringError, limits, parse_match
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.names import is_placeholder, placeholder
from scorekeeper.scoring.rules.presets import amend
from scorekeeper.scoring.words import number
from scorekeeper.services.clubs import ClubInfo
from scorekeeper.services.matches.setup import RulesChoice, Setup, names_now
from scorekeeper.web.core.forms import LineField, PageForm, WholeNumberField
from scorekeeper.web.matches.start_shown import Shown

SEATS = 6
_COUNTS = [SelectChoice(str(count), str(count)) for count in range(2, SEATS + 1)]
_DEALERS = [SelectChoice(str(seat), placeholder(seat)) for seat in range(SEATS)]


def bounds(rules: Rules) -> dict[str, tuple[int, int]]:
    """The least and the most that each kind of number on the form can be under these rules."""
    return {
        "target": (max(rules.end.floor or 0, 0) + 1, limits.NUMBER),
        "scores": (-limits.NUMBER, limits.NUMBER),
        "bags": (0, rules.bags.limit - 1 if rules.bags.limit else limits.NUMBER),
    }


def _bounded(kind: str) -> WholeNumberField:
    def check(form: "StartForm", field: Field) -> None:
        least, most = bounds(form.chosen)[kind]
        if (
            field.process_errors
            or not least <= (least if field.data is None else field.data) <= most
        ):
            field.errors = []
            raise StopValidation(f"Type a whole number from {number(least)} to {number(most)}.")

    return WholeNumberField(validators=[check])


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
    club = HiddenField()  # the one that the form was opened in; empty on a device that had none
    shown = HiddenField()
    count = RadioField("Players", [Optional()], choices=_COUNTS, coerce=int)
    rules = SelectField("Rules", validate_choice=False)
    blind_nil = BooleanField("Blind nil")
    target = _bounded("target")
    dealer = SelectField(
        "First dealer", [Optional()], choices=[SelectChoice("", "Last seat"), *_DEALERS]
    )
    players = _PerSeat(LineField(validators=_SHORT))
    teams = _PerSeat(LineField(validators=_SHORT))
    scores = _PerSeat(_bounded("scores"))
    bags = _PerSeat(_bounded("bags"))
    handicap = BooleanField("These are a handicap, so the first hand still bids itself")

    def __init__(self, setup: Setup, club: ClubInfo | None) -> None:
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
        public_id = club.public_id if club else ""
        self.is_for_another_club = bool(self.club.raw_data) and self.club.data != public_id
        self.club.data = public_id
        self.rule_sets = setup.rule_sets
        self.rules.choices = [SelectChoice(key, each.name) for key, each in setup.rule_sets.items()]
        shown = Shown.read(self.shown.data)
        self.shown.data = Shown.of(setup).model_dump_json()
        self._follow_rules(shown)
        self._settle_rules(choice.key)
        renamed = names_now(club.id, shown.seated) if club else {}
        for seat in self.players:
            seat.data = renamed.get(seat.data, seat.data)

    def _follow_rules(self, shown: Shown) -> None:
        """If the chosen rules were edited meanwhile, what they filled in is filled in afresh."""
        key = self.rules.data
        self.rules_changed = key in self.rule_sets and shown.has_changed(key, self.rule_sets[key])
        if self.rules_changed:
            self.count.data = self.rule_sets[key].table.players
            if self.blind_nil.data == shown.had_blind_nil(key):
                self.blind_nil.data = self.rule_sets[key].nil.blind_points is not None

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
            fate = "belong to the other club" if self.is_for_another_club else "were deleted"
            self.rules.errors = [f"Those rules {fate}. Check these, then start again."]
        elif self.rules_changed:
            self.rules.errors = [
                "These rules were changed meanwhile. Check them, then start again."
            ]
        return not (self.errors or self.is_for_another_club)

    def validate_dealer(self, dealer: Field) -> None:
        if not dealer.errors and int(dealer.data) >= self.count.data:
            raise ValidationError(f"Choose one of the {self.count.data} players.")

    @property
    def has_folded_error(self) -> bool:
        folded = (self.target, self.dealer, *self.teams, *self.scores, *self.bags)
        return any(field.errors for field in folded)

    def _lists(self, seats: int, sides: int) -> list[tuple[Any, int]]:
        return [
            (self.players, seats),
            (self.teams, sides if seats > sides else 0),
            (self.scores, sides),
            (self.bags, sides),
        ]

    def choice(self) -> RulesChoice:
        is_own = self.blind_nil.data == (self.chosen.nil.blind_points is not None)
        target = None if self.target.data == self.chosen.end.target else self.target.data
        return RulesChoice(self.rules.data, target, None if is_own else self.blind_nil.data)

    def changed_rules(self) -> Rules:
        """The chosen rules with the form's two quick changes."""
        target = None if self.target.errors else self.target.data
        differences: Json = {
            "end": {"target": target or self.chosen.end.target},
            "nil": {"blind_points": blind_nil_points(self.chosen) if self.blind_nil.data else None},
        }
        return amend(self.chosen, differences)

    def match(self) -> Match:
        """Twin, for starting with no signal: static/js/matches/home/start.js."""
        table = self.chosen.table
        pairs = list(zip(self.scores.data, self.bags.data, strict=True))[: table.sides]
        start = [{"score": score or 0, "bags": bags or 0} for score, bags in pairs]
        is_from_paper = any(score or bags for score, bags in pairs) and not self.handicap.data
        carried_on = is_from_paper and self.chosen.bidding.first_hand == "bids_itself"
        differences: Json = {"bidding": {"first_hand": "bid"}} if carried_on else {}
        dealer = int(self.dealer.data or table.players)
        return parse_match(
            {
                "rules": amend(self.changed_rules(), differences).to_json(),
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
            case ("teams", int(side)):
                field = self.teams[side]
        field.errors = [str(error)]

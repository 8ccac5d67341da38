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
from wtforms.validators import Length, Optional, ValidationError

from scorekeeper.scoring import Match, Rules, ScoringError, limits, parse_match
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.names import is_placeholder, placeholder
from scorekeeper.scoring.rules.catalogue import grouped
from scorekeeper.scoring.rules.presets import amend
from scorekeeper.services.clubs import ClubInfo
from scorekeeper.services.matches.setup import RulesChoice, Setup, names_now
from scorekeeper.web.core.forms import LineField
from scorekeeper.web.matches.start_changes import ChangesForm, bounded, with_changes
from scorekeeper.web.matches.start_shown import Shown

SEATS = 6
_COUNTS = [SelectChoice(str(count), str(count)) for count in range(2, SEATS + 1)]
_DEALERS = [SelectChoice(str(seat), placeholder(seat)) for seat in range(SEATS)]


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


def has_first_hand_rule(rules: Rules) -> bool:
    """Whether the first hand is unlike the others, which a match from paper is past."""
    bidding = rules.bidding
    always_counts = bidding.first_hand_minimum and bidding.first_hand_short == "always_loses"
    return bidding.first_hand == "bids_itself" or bool(always_counts)


class StartForm(ChangesForm):
    club = HiddenField()  # the one that the form was opened in; empty on a device that had none
    shown = HiddenField()
    count = RadioField("Players", [Optional()], choices=_COUNTS, coerce=int)
    rules = SelectField("Rules", validate_choice=False)
    dealer = SelectField(
        "First dealer", [Optional()], choices=[SelectChoice("", "Last seat"), *_DEALERS]
    )
    players = _PerSeat(LineField(validators=_SHORT))
    teams = _PerSeat(LineField(validators=_SHORT))
    scores = _PerSeat(bounded("scores"))
    bags = _PerSeat(bounded("bags"))
    handicap = BooleanField("These are a handicap, so the first hand still counts as the first")

    def __init__(self, setup: Setup, club: ClubInfo | None) -> None:
        choice, rules = setup.choice, setup.rule_sets[setup.choice.key]
        super().__init__(
            choice,
            rules,
            count=rules.table.players,
            rules=choice.key,
            players=["" if is_placeholder(name) else name for name in setup.players],
            teams=setup.teams,
        )
        public_id = club.public_id if club else ""
        self.is_for_another_club = bool(self.club.raw_data) and self.club.data != public_id
        self.club.data = public_id
        self.rule_sets = setup.rule_sets
        self.rules.choices = {
            title: [SelectChoice(key, setup.rule_sets[key].name) for key in keys]
            for title, keys in grouped(setup.rule_sets).items()
        }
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
        fits = self.rule_sets[key].table.players == self.count.data
        self.rules.data = key if fits else self.first_for().get(self.count.data, key)
        self.chosen = self.rule_sets[self.rules.data]
        self.count.data = self.chosen.table.players

    def first_for(self) -> dict[int, str]:
        """The rules that each number of players gets, until they choose others."""
        return {each.table.players: key for key, each in reversed(self.rule_sets.items())}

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
        folded = (*self.folded_changes, self.dealer, *self.teams, *self.scores, *self.bags)
        return any(field.errors for field in folded)

    def _lists(self, seats: int, sides: int) -> list[tuple[Any, int]]:
        return [
            (self.players, seats),
            (self.teams, sides if seats > sides else 0),
            (self.scores, sides),
            (self.bags, sides),
        ]

    def choice(self) -> RulesChoice:
        return self.choice_of(self.rules.data)

    def changed_rules(self) -> Rules:
        return with_changes(self.chosen, self.choice())

    def match(self) -> Match:
        """Twin, for starting with no signal: static/js/matches/home/start.js."""
        table = self.chosen.table
        pairs = list(zip(self.scores.data, self.bags.data, strict=True))[: table.sides]
        start = [{"score": score or 0, "bags": bags or 0} for score, bags in pairs]
        is_from_paper = any(score or bags for score, bags in pairs) and not self.handicap.data
        bidding = self.chosen.bidding
        past_the_first: Json = {"bidding": {"first_hand": "bid", "first_hand_minimum": None}}
        dealer = int(self.dealer.data or table.players)
        return parse_match(
            {
                "rules": amend(
                    self.changed_rules(), past_the_first if is_from_paper else {}
                ).to_json(),
                "players": self.players.data[: table.players],
                "teams": self.teams.data[: table.sides] if table.side_size > 1 else [],
                "start": start,
                "carried_on": is_from_paper and bidding.first_hand == "bids_itself",
                "waived_minimum": (is_from_paper and bidding.first_hand_minimum) or None,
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

"""The fields of the set-up page. Only the entrants are needed."""

from typing import Any, get_args

from wtforms import (
    BooleanField,
    DateField,
    Field,
    HiddenField,
    RadioField,
    SelectChoice,
    SelectField,
    SelectMultipleField,
    TextAreaField,
    TimeField,
)
from wtforms.validators import Length, Optional, StopValidation, ValidationError

from scorekeeper.pairing.facts import MOST_ENTRANTS, TieBreak
from scorekeeper.pairing.setting_up.ways import WAYS, Calendar, Options, Way
from scorekeeper.scoring import Rules, limits
from scorekeeper.scoring.rules.catalogue import grouped
from scorekeeper.scoring.rules.presets import amend
from scorekeeper.scoring.words import number
from scorekeeper.services import codes, matches
from scorekeeper.services.rules import FIRST_RULES
from scorekeeper.web.core.forms import NameField, PageForm, WholeNumberField

DEFAULT_NAME = "Spades night"
LONGEST_LIST = 50_000  # letters
_MOST_ROUNDS = 500
_TIE_BREAKS: dict[TieBreak, str] = {
    "wins": "Most wins",
    "head_to_head": "Who beat whom",
    "margin": "Points for less against",
    "points": "Most points",
    "average": "Points a game",
}
_ALL = set(WAYS)
_DATED = _ALL - {"winners_stay"}
# The ways to which a field means something. The page hides it from the others.
USED_BY: dict[str, set[Way]] = {
    "third_place": {"knockout", "qualifying"},
    "twice": {"all_play_all"},
    "rounds": {"qualifying", "mixer"},
    "through": {"qualifying"},
    "play_off": {"mixer"},
    "streak": {"winners_stay"},
    "rank_1": _ALL - {"knockout", "two_lives"},
    "first_date": _DATED,
    "start_time": _DATED,
}


def _choices(**labels: str) -> list[SelectChoice]:
    return [SelectChoice(value, label) for value, label in labels.items()]


def _number(label: str, least: int, most: int) -> WholeNumberField:
    def check(_form: PageForm, field: Field) -> None:
        if field.process_errors or (field.data is not None and not least <= field.data <= most):
            field.errors = []
            raise StopValidation(f"Type a whole number from {number(least)} to {number(most)}.")

    return WholeNumberField(label, [check])


def _tie_break(label: str, blank: str) -> SelectField:
    choices = [SelectChoice(key, words) for key, words in _TIE_BREAKS.items()]
    return SelectField(label, [Optional()], choices=[SelectChoice("", blank), *choices])


class SetupForm(PageForm):
    nonce = HiddenField(default=codes.new_id)
    entrants = TextAreaField(
        "Type or paste them, one entrant to a line",
        [Length(max=LONGEST_LIST, message=f"That is too long for {MOST_ENTRANTS} entrants.")],
    )
    picked = SelectMultipleField(validate_choice=False)
    lone = RadioField(
        "A name on its own is",
        choices=_choices(team="A team", player="A player to pair up"),
        default="team",
    )
    way = RadioField(
        choices=[SelectChoice(key, title) for key, (title, _) in WAYS.items()], default="knockout"
    )
    rules = SelectField("Rules", validate_choice=False)
    target = _number("Game to", 1, limits.NUMBER)
    hands = _number("Hands", 0, limits.NUMBER)
    minutes = _number("Minutes", 0, limits.NUMBER)
    name = NameField(
        "Name of the event",
        [Length(max=limits.NAME, message=f"A name can be at most {limits.NAME} letters long.")],
    )
    seeding = RadioField(
        "Seeding",
        choices=_choices(listed="As listed", shuffled="Shuffled", ratings="By rating"),
        default="listed",
    )
    tables = _number("Tables", 1, MOST_ENTRANTS)
    third_place = BooleanField("Play for third place")
    twice = BooleanField("Everyone meets twice")
    rounds = _number("Rounds", 1, _MOST_ROUNDS)
    through = _number("How many go through", 2, MOST_ENTRANTS)
    play_off = SelectField(
        "Play-off at the end",
        [Optional()],
        choices=[
            SelectChoice("", "None"),
            *(SelectChoice(str(top), f"Top {top} players") for top in (4, 8, 16)),
        ],
    )
    streak = _number("Winners get up after", 1, _MOST_ROUNDS)
    rank_1 = _tie_break("Rank by", "The usual order")
    rank_2 = _tie_break("Then by", "Nothing more")
    rank_3 = _tie_break("Third by", "Nothing more")
    rank_4 = _tie_break("Last by", "Nothing more")
    first_date = DateField("First date", [Optional()])
    start_time = TimeField("Time", [Optional()])
    weeks = RadioField(
        "A round",
        choices=[SelectChoice("1", "Every week"), SelectChoice("2", "Every two weeks")],
        default="1",
    )

    def __init__(self, club_id: int | None, wanted_rules: str | None) -> None:
        offered = matches.next_setup(club_id, wanted_rules)
        self.rule_sets, self.known_players = offered.rule_sets, offered.known_players
        fitting = [key for key, each in self.rule_sets.items() if each.table.sides == 2]
        self._usual = offered.choice.key if offered.choice.key in fitting else FIRST_RULES
        super().__init__(rules=self._usual)
        self.rules.choices = {
            title: [SelectChoice(key, self.rule_sets[key].name) for key in keys]
            for title, keys in grouped(fitting).items()
        }

    @property
    def chosen_rules(self) -> Rules:
        return self.rule_sets.get(self.rules.data) or self.rule_sets[self._usual]

    @property
    def chosen_way(self) -> Way:
        return next((way for way in WAYS if way == self.way.data), "knockout")

    def validate_rules(self, rules: Field) -> None:
        if rules.data not in self.rule_sets:
            raise ValidationError("Those rules were deleted. Check these, then start again.")

    def validate_first_date(self, first_date: Field) -> None:
        if first_date.errors or not 1900 <= first_date.data.year <= 2900:
            first_date.errors = []
            raise StopValidation("Type a date such as 2027-01-08.")

    def validate_start_time(self, start_time: Field) -> None:
        if start_time.errors:
            start_time.errors = []
            raise StopValidation("Type a time such as 19:30.")
        if not self.first_date.data:
            raise ValidationError("Give the first date too, or clear the time.")

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        for name, ways in USED_BY.items():
            if self[name].errors and self.chosen_way not in ways:
                self[name].errors, self[name].data = [], None
        return not self.errors

    def changed_rules(self) -> Rules:
        """An empty field keeps the rules' own value, and 0 turns a limit off."""
        typed = {each.name: sound(each) for each in (self.target, self.hands, self.minutes)}
        ending = {name: value or None for name, value in typed.items() if value is not None}
        return amend(self.chosen_rules, {"end": ending})

    def options(self) -> Options:
        ranks = [each.data for each in (self.rank_1, self.rank_2, self.rank_3, self.rank_4)]
        first, weeks = sound(self.first_date), 2 if self.weeks.data == "2" else 1
        return Options(
            third_place=self.third_place.data,
            twice=self.twice.data,
            rounds=sound(self.rounds),
            through=sound(self.through),
            play_off=int(sound(self.play_off) or 0) or None,
            streak=sound(self.streak),
            rank_by=tuple(dict.fromkeys(each for each in ranks if each in get_args(TieBreak)))
            if ranks[0]
            else (),
            calendar=first and Calendar(first, sound(self.start_time), weeks),
        )


def sound(field: Field) -> Any:
    return None if field.errors else field.data

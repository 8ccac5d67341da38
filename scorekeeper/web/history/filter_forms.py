"""Choosing a period, and filtering the history. Both are read from the address."""

from datetime import date, timedelta, tzinfo
from typing import Any

from flask import request
from wtforms import DateField, Form, SelectChoice, SelectField, ValidationError

from scorekeeper.insight.stats.nights import Period
from scorekeeper.scoring.model import clean_line
from scorekeeper.scoring.names import name_key
from scorekeeper.services.history.listing import Filters
from scorekeeper.services.history.nights import Choices

STATES = {"finished": "Finished", "playing": "Under way", "abandoned": "Abandoned"}
# A day wider than a match's time may be, for the zones on either side of UTC.
EARLIEST, LATEST = date(1899, 12, 30), date(3000, 1, 1)


def read_date(typed: str) -> date | None:
    try:
        day = date.fromisoformat(typed.strip())
    except ValueError:
        return None
    return day if EARLIEST <= day <= LATEST else None


class DayField(DateField):
    """Empty is None."""

    def process_formdata(self, valuelist: list[Any]) -> None:
        typed = valuelist[0].strip() if valuelist else ""
        self.data = read_date(typed)
        if typed and self.data is None:
            raise ValueError("Give a date such as 2026-12-18.")


def _cleaned(typed: str | None) -> str:
    return clean_line(typed or "")


class PeriodForm(Form):
    first = DayField("From", name="from")
    last = DayField("To", name="to")

    def __init__(self, zone: tzinfo) -> None:
        super().__init__(request.args)
        self.zone = zone

    def validate_last(self, field: DayField) -> None:
        if self.first.data and field.data and field.data < self.first.data:
            raise ValidationError("The last date is before the first.")

    def period(self) -> Period:
        """All time, if the dates are at fault."""
        if self.first.errors or self.last.errors:
            return Period(zone=self.zone)
        return Period(self.first.data, self.last.data, self.zone)

    def query(self) -> dict[str, Any]:
        """What another address needs to show the same."""
        return period_query(self.period())


def period_query(period: Period) -> dict[str, Any]:
    ends = {"from": period.first, "to": period.last}
    return {name: day.isoformat() for name, day in ends.items() if day}


def usual_periods(tonight: date) -> dict[str, dict[str, Any]]:
    return {
        "All time": {},
        "This year": period_query(Period(tonight.replace(month=1, day=1))),
        "30 days": period_query(Period(tonight - timedelta(days=29))),
    }


class FilterForm(PeriodForm):
    player = SelectField("Player", validate_choice=False, filters=[_cleaned])
    partner = SelectField("With partner", validate_choice=False, filters=[_cleaned])
    rules = SelectField("Rules", validate_choice=False, filters=[_cleaned])
    state = SelectField("State", validate_choice=False, filters=[_cleaned])

    def validate_state(self, field: SelectField) -> None:
        if field.data and field.data not in STATES:
            raise ValidationError("The state must be playing, finished or abandoned.")

    def validate_partner(self, field: SelectField) -> None:
        if field.data and name_key(field.data) == name_key(self.player.data):
            raise ValidationError("Choose two different players.")

    def offer(self, choices: Choices) -> None:
        for field, names, anything in (
            (self.player, choices.players, "Anyone"),
            (self.partner, choices.players, "Anyone"),
            (self.rules, choices.rules, "Any rules"),
        ):
            # An old bookmark may name someone who has since been renamed. It should show why
            # nothing is found.
            listed = [*names, field.data] if field.data and field.data not in names else names
            field.choices = [SelectChoice("", anything), *(SelectChoice(n, n) for n in listed)]
        states = {"": "Any state"} | STATES
        self.state.choices = [SelectChoice(key, label) for key, label in states.items()]

    def state_name(self) -> str | None:
        return STATES.get(self.state.data)

    def _partners(self) -> list[str]:
        """A side of three has two."""
        return list(filter(None, map(clean_line, request.args.getlist("partner")[:5])))

    def chosen(self) -> Filters:
        side = tuple(filter(None, [self.player.data, *self._partners()]))
        return Filters(side, self.rules.data or None, self.state.data or None, self.period())

    def query(self) -> dict[str, Any]:
        chosen = {field.name: field.data for field in (self.player, self.rules, self.state)}
        chosen["partner"] = self._partners()
        return {name: value for name, value in chosen.items() if value} | super().query()

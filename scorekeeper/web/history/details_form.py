"""A match's date, place and notes."""

from datetime import datetime, tzinfo
from typing import Any

from flask import request
from wtforms import HiddenField, TextAreaField, TimeField, ValidationError
from wtforms.validators import Length

from scorekeeper.scoring import Match, limits
from scorekeeper.scoring.model import clean_line, clean_paragraphs
from scorekeeper.scoring.parse import write_moment
from scorekeeper.web.core.forms import LineField, PageForm
from scorekeeper.web.core.zones import viewer_zone, zone_named
from scorekeeper.web.history.filter_forms import DayField

YEARS = range(1901, 2999)


def _at_most(letters: int) -> list[Any]:
    return [Length(max=letters, message=f"This can be at most {letters:,} letters long.")]


def _paragraphs(typed: str | None) -> str:
    return clean_paragraphs(typed or "")


def _local(moment: str, zone: tzinfo) -> datetime:
    return datetime.fromisoformat(moment).astimezone(zone).replace(second=0)


class ClockField(TimeField):
    def process_formdata(self, valuelist: list[Any]) -> None:
        try:
            super().process_formdata(valuelist or [""])
        except ValueError:
            raise ValueError("Give a time such as 19:30.") from None


class DetailsForm(PageForm):
    """It carries what the match said when it was opened, so that another's edit is not lost."""

    day = DayField("Date")
    time = ClockField("Time", format=["%H:%M", "%H:%M:%S"])
    place = LineField("Place", _at_most(limits.NOTE))
    notes = TextAreaField("Notes", _at_most(limits.NOTES), filters=[_paragraphs])
    zone = HiddenField()
    was_played_at = HiddenField()
    was_place = HiddenField()
    was_notes = HiddenField()

    def __init__(self, match: Match) -> None:
        # The time is read in the zone that it was shown in, whatever the cookie says by now.
        self.shown_in = zone_named(request.form.get("zone")) or viewer_zone()
        local = _local(str(match.played_at), self.shown_in)
        super().__init__(
            day=local.date(),
            time=local.time(),
            place=match.place,
            notes=match.notes,
            zone=str(self.shown_in),
            was_played_at=match.played_at,
            was_place=match.place,
            was_notes=match.notes,
        )

    def validate_day(self, field: DayField) -> None:
        if field.data is None and not field.process_errors:
            raise ValidationError("Give the date when it was played.")
        if field.data is None or field.data.year not in YEARS:
            field.errors = []  # a date that cannot be read gets the same advice
            raise ValidationError(
                f"Give a date from {YEARS[0]} to {YEARS[-1]}, such as 2026-12-18."
            )

    def edits(self) -> dict[str, tuple[str, str]]:
        """Each field that was changed, as it was and as it is now."""
        assert self.day.data is not None
        assert self.time.data is not None
        was = self.was_played_at.data or ""
        typed = datetime.combine(self.day.data, self.time.data, self.shown_in)
        try:
            # Times in one zone compare by the clock, so seconds and a repeated hour survive.
            untouched = _local(was, self.shown_in) == typed
        except (ValueError, OverflowError):
            untouched = False
        versions = {
            "played_at": (was, was if untouched else write_moment(typed)),
            "place": (clean_line(self.was_place.data or ""), self.place.data or ""),
            "notes": (_paragraphs(self.was_notes.data), self.notes.data or ""),
        }
        return {field: (was, now) for field, (was, now) in versions.items() if was != now}

    def show_clashes(self, match: Match) -> None:
        """Say what someone else saved meanwhile. Saving again then replaces it."""
        for name, (was, now) in self.edits().items():
            theirs = getattr(match, name)
            if theirs in (was, now):
                continue
            self[f"was_{name}"].data = theirs
            field = self.day if name == "played_at" else self[name]
            shown = (
                f"{_local(theirs, self.shown_in):%Y-%m-%d %H:%M}" if field is self.day else theirs
            )
            did = f"changed this to “{shown}”" if shown else "cleared this"
            field.errors = [f"Someone else has just {did}. Save again to replace it with yours."]

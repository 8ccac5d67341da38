"""The base form, and fields that read what people really type."""

import re
from typing import Any

from flask import request
from wtforms import Form, IntegerField, StringField
from wtforms.widgets import TextInput

from scorekeeper.scoring.model import clean_line
from scorekeeper.scoring.names import clean_name

_WHOLE_NUMBER = re.compile(r"[-+]?([0-9]{1,12}|[0-9]{1,3}([,. ][0-9]{3}){1,3})")


class PageForm(Form):
    """Fills itself from a POST. The CSRF token is checked earlier, in ``access``."""

    def __init__(self, **options: Any) -> None:
        options.setdefault("formdata", request.form if request.method == "POST" else None)
        super().__init__(**options)

    def validate_on_submit(self) -> bool:
        return request.method == "POST" and self.validate()


class LineField(StringField):
    """One line of text, trimmed."""

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = clean_line(valuelist[0]) if valuelist else ""


class NameField(StringField):
    """A name, in which nothing invisible counts."""

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = clean_name(valuelist[0]) if valuelist else ""


class WholeNumberField(IntegerField):
    """Takes "1,000" and "−50". Empty is None."""

    widget = TextInput()

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = None
        typed = re.sub("^[−–] ?|^- ", "-", clean_line(valuelist[0])) if valuelist else ""
        if _WHOLE_NUMBER.fullmatch(typed):
            self.data = int(re.sub("[,. ]", "", typed))
        elif typed:
            raise ValueError("Type a whole number.")

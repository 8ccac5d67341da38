"""A form field for each kind of setting, built from its declaration."""

from typing import Any

from wtforms import BooleanField, RadioField, SelectChoice, StringField, ValidationError

from scorekeeper.scoring.model import clean_line, clean_paragraphs
from scorekeeper.scoring.rulebook.settings import Setting
from scorekeeper.scoring.words import number
from scorekeeper.web.core.amounts import as_typed, read_cents, sign_in
from scorekeeper.web.core.forms import WholeNumberField

OFF, OTHER = "off", "other"
PROPOSED_STAKE = 100


class SettingField:
    """What every field below adds to its WTForms class."""

    data: Any
    errors: Any
    name: str
    short_name: str

    def __init__(self, setting: Setting, **options: Any) -> None:
        self.setting = setting
        options |= {"label": setting.label, "description": setting.help}
        super().__init__(**options)

    def stand_in(self) -> Any:
        """A valid value to carry on with while what was typed is not one."""
        return False


class NumberField(SettingField, WholeNumberField):
    """A row of common values, sent as NAME-pick, and a box for any other."""

    picked: str | None = None

    def process(self, formdata: Any, *arguments: Any, **options: Any) -> None:
        self.picked = formdata.get(f"{self.name}-pick") if formdata else None
        super().process(formdata, *arguments, **options)

    def process_formdata(self, valuelist: list[Any]) -> None:
        if self.picked not in (None, OTHER):
            self.raw_data = None
            valuelist = [] if self.picked == OFF else [self.picked]
        super().process_formdata(valuelist)

    def pre_validate(self, form: Any) -> None:
        least, most = self.setting.least, self.setting.most
        is_off = self.data is None and self.setting.nullable and self.picked != OTHER
        if self.errors or not (is_off or (self.data is not None and least <= self.data <= most)):
            self.refuse_outside(least, most)

    def refuse_outside(self, least: int, most: int) -> None:
        self.errors = [f"Type a whole number from {number(least)} to {number(most)}."]

    def options(self) -> dict[str, str]:
        setting, common = self.setting, self.setting.editing.common
        offered = {OFF: setting.say(None)} if setting.nullable else {}
        offered |= {str(value): setting.say(value) for value in common}
        is_whole_range = len(common) == setting.most - setting.least + 1
        return offered if is_whole_range or not offered else offered | {OTHER: "Other"}

    @property
    def pick(self) -> str:
        shown = self.picked or (OFF if self.data is None else str(self.data))
        return shown if shown in self.options() else OTHER

    def stand_in(self) -> int:
        common = self.setting.editing.common
        usual = self.object_data if isinstance(self.object_data, int) else None
        return usual or (common[-1] if common else self.setting.least)

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return str(self.stand_in() if self.data is None else self.data)


class MoneyField(SettingField, StringField):
    """Cents, typed as money behind a switch that is sent as NAME-on."""

    is_on = False

    @property
    def typed_sign(self) -> str:
        return sign_in(self._value()) if self.is_on else ""

    def process(self, formdata: Any, *arguments: Any, **options: Any) -> None:
        self.is_on = bool(formdata) and f"{self.name}-on" in formdata
        super().process(formdata, *arguments, **options)
        self.is_on = self.is_on or bool(self.data)

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = 0
        if not self.is_on:
            return
        cents = read_cents(valuelist[0] if valuelist else "")
        if cents is None:
            raise ValueError("Type an amount such as 1, 0.50 or 0,50.")
        self.data = cents
        if not 0 < self.data <= self.setting.most:
            most = as_typed(self.setting.most)
            raise ValueError(f"Type an amount from 0.01 to {most}, or switch stakes off.")

    def stand_in(self) -> int:
        return PROPOSED_STAKE

    def _value(self) -> str:
        return str(self.raw_data[0]) if self.raw_data else as_typed(self.data or PROPOSED_STAKE)


class TextField(SettingField, StringField):
    def process_formdata(self, valuelist: list[Any]) -> None:
        clean = clean_paragraphs if self.setting.name == "notes" else clean_line
        self.data = clean(valuelist[0]) if valuelist else ""

    def pre_validate(self, form: Any) -> None:
        if len(self.data) < self.setting.least:
            raise ValidationError("Type a name.")
        if len(self.data) > self.setting.most:
            raise ValidationError(f"This can be at most {self.setting.most:,} characters long.")

    def stand_in(self) -> str:
        return clean_paragraphs(self.data[: self.setting.most]) or "Unnamed"

    def _value(self) -> str:
        return str(self.raw_data[0] if self.raw_data else self.data or "")


class SwitchField(SettingField, BooleanField):
    pass


class ChoiceField(SettingField, RadioField):
    def __init__(self, setting: Setting, **options: Any) -> None:
        choices = [SelectChoice(value, label) for value, label in setting.choices.items()]
        super().__init__(setting, choices=choices, **options)

    def pre_validate(self, form: Any) -> None:
        if self.data not in self.setting.choices:
            raise ValidationError("Choose one of these.")

    def stand_in(self) -> str:
        return next(iter(self.setting.choices))


def field_for(setting: Setting) -> Any:
    kinds = {
        "number": NumberField,
        "money": MoneyField,
        "text": TextField,
        "switch": SwitchField,
        "choice": ChoiceField,
    }
    return kinds[setting.kind](setting)

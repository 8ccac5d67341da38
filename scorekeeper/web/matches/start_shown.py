"""What a start form showed, so that one left open can tell what has changed since."""

from typing import Annotated
from zlib import crc32

from pydantic import BaseModel, Field, ValidationError

from scorekeeper.scoring import PRESETS, Rules
from scorekeeper.services.matches.setup import Seated, Setup


class Shown(BaseModel):
    # Of each of the club's own rule sets: its checksum, and whether it had blind nil.
    rules: dict[str, tuple[int, bool]] = {}
    seated: Annotated[list[Seated], Field(max_length=6)] = []

    @classmethod
    def of(cls, setup: Setup) -> "Shown":
        own = {key: each for key, each in setup.rule_sets.items() if key not in PRESETS}
        return cls(rules={key: _mark(each) for key, each in own.items()}, seated=setup.seated)

    @classmethod
    def read(cls, sent: str | None) -> "Shown":
        """A form that does not say is taken as it comes."""
        try:
            return cls.model_validate_json(sent or "{}")
        except ValidationError:
            return cls()

    def has_changed(self, key: str, rules: Rules) -> bool:
        return key in self.rules and self.rules[key] != _mark(rules)

    def had_blind_nil(self, key: str) -> bool:
        return self.rules[key][1]


def _mark(rules: Rules) -> tuple[int, bool]:
    """A new name changes nothing that is played."""
    played = rules.model_dump_json(exclude={"name"})
    return crc32(played.encode()), rules.nil.blind_points is not None

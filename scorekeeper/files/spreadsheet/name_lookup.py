"""Finding a special bid or a penalty by what a cell calls it."""

import json
from collections.abc import Sequence

from scorekeeper.files.spreadsheet.grid import key, quoted, words
from scorekeeper.scoring import MalformedError
from scorekeeper.scoring.rules import Penalty, Special


def in_quotes(text: str) -> str:
    """The form for text that could be mistaken for something else."""
    return json.dumps(text, ensure_ascii=False)


def out_of_quotes(text: str) -> str | None:
    try:
        return str(json.loads(text)) if text.startswith('"') else None
    except ValueError:
        return None


class NameLookup:
    def __init__(self, offers: Sequence[Special] | Sequence[Penalty]) -> None:
        self.names = [offer.name for offer in offers]
        self._by_name: dict[str, list[str]] = {}
        for offer in offers:
            self._by_name.setdefault(_loosely(offer.name), []).append(offer.key)
        self._by_key = {_loosely(offer.key): [offer.key] for offer in offers}

    def find(self, text: str) -> str | None:
        """The key of the offer with this name or key. A key in quotes is taken as it is."""
        if exact := out_of_quotes(text):
            return exact
        keys = self._by_name.get(_loosely(text)) or self._by_key.get(_loosely(text), [])
        if len(keys) > 1:
            choices = " or ".join(map(in_quotes, keys))
            raise MalformedError(f"{quoted(text)} has more than one meaning. Write {choices}.")
        return keys[0] if keys else None


def _loosely(text: str) -> str:
    return words(text).replace(" ", "") or key(text)

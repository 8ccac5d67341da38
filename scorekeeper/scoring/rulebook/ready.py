"""Special bids and penalties to start from, and keys for new ones."""

import json
import re
import unicodedata
from collections.abc import Collection
from importlib.resources import files
from itertools import count

from scorekeeper.scoring.rules import Penalty, Rules, Special
from scorekeeper.scoring.words import reword

Offer = Special | Penalty

_READY = Rules.model_validate(json.loads(files(__package__).joinpath("ready.json").read_bytes()))


def ready_offers(rules: Rules, group: str) -> list[Offer]:
    """Those that fit this table and that the rules do not have yet."""
    have = {word.casefold() for offer in getattr(rules, group) for word in (offer.key, offer.name)}
    fitted = (_fit(offer, rules) for offer in getattr(_READY, group))
    return [offer for offer in fitted if offer and not {offer.key, offer.name.casefold()} & have]


def blank_offer(rules: Rules, group: str) -> Offer:
    """One of the table's own. It has no key until it is saved under its real name."""
    if group == "specials":
        tricks = min(10, rules.table.tricks)
        return Special.model_construct(key="", name="New bid", tricks=tricks, win=200, lose=100)
    return Penalty.model_construct(key="", name="New penalty", points=50)


def new_key(name: str, taken: Collection[str]) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "_".join(re.findall("[a-z0-9]+", plain))[:40] or "own"
    keys = (stem if place == 1 else f"{stem}_{place}" for place in count(1))
    return next(key for key in keys if key not in taken)


def _fit(offer: Offer, rules: Rules) -> Offer | None:
    table, offer = rules.table, offer.model_copy(update={"name": reword(offer.name, rules)})
    if isinstance(offer, Penalty):
        return None if offer.transfer and table.sides != 2 else offer
    if offer.tricks == _READY.table.tricks:  # it stands for every trick
        lose = offer.lose // offer.tricks * table.tricks
        return offer.model_copy(update={"tricks": table.tricks, "lose": lose})
    return offer if offer.tricks <= table.tricks else None

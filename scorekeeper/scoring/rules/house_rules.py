"""The groups and the offers put together."""

from typing import Annotated, Any

from pydantic import Field

from scorekeeper.scoring import limits
from scorekeeper.scoring.model import Model, Paragraphs
from scorekeeper.scoring.rules.bidding import Bidding
from scorekeeper.scoring.rules.declaring import Name, setting
from scorekeeper.scoring.rules.ending import End, Stakes
from scorekeeper.scoring.rules.offers import Penalty, Special
from scorekeeper.scoring.rules.points import Bags, Blind, Contract, Nil
from scorekeeper.scoring.rules.table import Play, Table, Words

_OFFERS = Field(strict=False, max_length=limits.OFFERS)


class Rules(Model):
    """A table's house rules in full. Build them with ``parse_rules``, which also cross-checks."""

    name: Name = setting("Standard", "Name", "What the table calls these rules.", obvious=True)
    table: Table = setting(Table(), "Table", "Who plays, and with which cards.")
    bidding: Bidding = setting(Bidding(), "Bidding", "Who bids, and how low.")
    contract: Contract = setting(
        Contract(), "Made and set", "What a bid wins or loses.", rare=True, also="contract scoring"
    )
    bags: Bags = setting(Bags(), "Bags", "Tricks taken over the bid.", also="sandbags")
    nil: Nil = setting(Nil(), "Nil", "A bid to take no tricks.")
    blind: Blind = setting(
        Blind(), "Blind bids", "Bids made before looking at the cards.", rare=True
    )
    specials: Annotated[tuple[Special, ...], _OFFERS] = setting(
        (), "Special bids", "Named bids with stakes of their own."
    )
    penalties: Annotated[tuple[Penalty, ...], _OFFERS] = setting(
        (Penalty(key="renege", name="Renege", tricks=3),),
        "Penalties and bonuses",
        "What mistakes cost, and what feats earn.",
        also="bonus penalty fines cheating",
    )
    end: End = setting(End(), "Ending", "When the match is over.", also="game over finish")
    stakes: Stakes = setting(Stakes(), "Stakes", "What the losers pay.", rare=True, also="money")
    words: Words = setting(
        Words(), "Words", "What the table calls things.", also="names language say"
    )
    play: Play = setting(Play(), "Play", "How the cards are dealt and led.", rare=True)
    notes: Annotated[Paragraphs, Field(max_length=limits.NOTES)] = setting(
        "",
        "Notes",
        "Anything else that the table has agreed, shown on the rule card.",
        also="other anything else",
    )

    def special(self, key: str) -> Special | None:
        return next((special for special in self.specials if special.key == key), None)

    def penalty(self, key: str) -> Penalty | None:
        return next((penalty for penalty in self.penalties if penalty.key == key), None)

    @property
    def has_nil(self) -> bool:
        return self.nil.points is not None or self.nil.blind_points is not None

    @property
    def zero_is_nil(self) -> bool:
        return self.nil.points is not None and not self.bidding.zero

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

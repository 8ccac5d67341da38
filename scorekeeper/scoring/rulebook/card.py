"""The rule card: house rules as plain sentences."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import ceil

from scorekeeper.scoring.rulebook.sentences import bidding, ending, offers, play, scores
from scorekeeper.scoring.rules import Penalty, Rules, Special
from scorekeeper.scoring.words import reword

_PRINTED_LINE = 52  # characters
_STANDARD = Rules()


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    sentences: tuple[str, ...]
    offers: tuple[tuple[str, str], ...] = ()  # each special bid or penalty, with its terms

    @property
    def printed_lines(self) -> int:
        """Roughly how much of a printed column it fills, with its heading."""
        texts = [*self.sentences, *(": ".join(offer) for offer in self.offers)]
        return 2 + sum(ceil(len(text) / _PRINTED_LINE) for text in texts)


def rule_card(rules: Rules) -> list[Section]:
    def ours(*parts: Callable[[Rules], Iterable[str]]) -> tuple[str, ...]:
        """Only for sentences that name nothing which a person typed."""
        return tuple(reword(sentence, rules) for part in parts for sentence in part(rules))

    def named(listed: Iterable[Special | Penalty]) -> tuple[tuple[str, str], ...]:
        return tuple((offer.name, offer_terms(offer, rules)) for offer in listed)

    bonuses = [each for each in rules.penalties if each.bonus]
    penalties = [each for each in rules.penalties if not each.bonus]
    sections = [
        Section("The deal", ours(play.dealing)),
        Section("Bidding", ours(bidding.how_to_bid, bidding.bid_limits, bidding.first_hand)),
        Section("Play", ours(play.trick_play)),
        Section("Jokers", tuple(play.joker_play(rules))),
        Section("Scoring", ours(scores.made_and_set, scores.too_many, scores.overtricks)),
        Section("Nil", ours(scores.nils)),
        Section("Blind bids", ours(scores.blind_bids)),
        Section("Special bids", ours(offers.announcing), named(rules.specials)),
        Section("Bonuses", (), named(bonuses)),
        Section("Penalties", tuple(offers.mistakes(rules)), named(penalties)),
        Section("How it ends", tuple(ending.how_it_ends(rules))),
        Section("Stakes", tuple(ending.paying_up(rules))),
        Section("Table notes", tuple(filter(str.strip, rules.notes.splitlines()))),
    ]
    return [section for section in sections if section.sentences or section.offers]


def offer_terms(offer: Special | Penalty, rules: Rules = _STANDARD) -> str:
    if isinstance(offer, Special):
        return reword(" ".join(offers.special_terms(offer, rules)), rules)
    return reword(" ".join(offers.penalty_terms(offer, rules)), rules)

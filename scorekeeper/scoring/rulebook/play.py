"""The part of the rule card that is about the cards, not the score."""

from collections.abc import Iterator

from scorekeeper.scoring.rulebook.deal import deal, deck, decks_needed, is_drawn, seating
from scorekeeper.scoring.rules import Rules, Table


def dealing(table: Table) -> Iterator[str]:
    sides = "; partners do not sit together" if table.side_size > 1 else ": a side is one player"
    yield f"{seating(table)}{sides}."
    yield f"{deck(table)} {deal(table)}"
    job = "counts as dealer" if is_drawn(table) else "deals"
    yield f"Cut for the first hand: the high card {job}. After that the job moves one seat left."


def trick_play(table: Table) -> Iterator[str]:
    yield "Aces are high and 2s are low. Spades are trump in every hand."
    yield "The player to the left of the dealer opens. Win a trick and you lead to the next."
    yield "You must play the suit led if you hold it. If you hold none, any card will do."
    yield "The best card in the suit led takes the trick. If anyone trumps, the best spade does."
    if decks_needed(table) > 1:
        yield "Between identical cards, the one played second is higher."
    yield (
        "Spades are broken once someone plays one on another suit. "
        "Until then, lead a spade only if spades are all you have."
    )


def joker_play(rules: Rules) -> Iterator[str]:
    jokers = rules.table.jokers
    if jokers == "none":
        return
    deuce = "2♠, " if jokers == "deuce" else ""
    yield f"Both jokers are spades. From the top: Big Joker, Little Joker, {deuce}A♠, K♠ and so on."
    if jokers != "forcing":
        return
    yield "Play the Big Joker and each opponent must give up their best spade."
    yield (
        "Play the Little Joker and each opponent must give up a spade: "
        "not their best, if they have another."
    )
    runs = " or ".join(special.name for special in rules.specials if special.first)
    unless = f", though a side that bid {runs} can lead it straight away" if runs else ""
    yield f"The Big Joker has to wait until spades are broken{unless}."

"""The part of the rule card that is about the cards, not the score."""

from collections.abc import Iterator

from scorekeeper.scoring.rulebook.deal import deal, deck, decks_needed, is_drawn, seating
from scorekeeper.scoring.rules import Rules


def dealing(rules: Rules) -> Iterator[str]:
    table = rules.table
    sides = "; partners do not sit together" if table.side_size > 1 else ": a side is one player"
    yield f"{seating(table)}{sides}."
    yield f"{deck(table)} {deal(table)}"
    job = "counts as dealer" if is_drawn(table) else "deals"
    first = {
        "high_card": f"Cut for the first hand: the high card {job}.",
        "first_diamond": f"To start, turn up a card for each in turn: the first diamond {job}.",
    }
    yield f"{first[rules.play.first_deal]} After that the job moves one seat left."


def trick_play(rules: Rules) -> Iterator[str]:
    table, play = rules.table, rules.play
    raised = {"deuce": ", except the 2♠", "deuces": ", except the 2♦ and 2♠"}.get(table.jokers, "")
    yield f"Aces are high and 2s are low{raised}. Spades are trump in every hand."
    opener = {
        "left": "The player to the left of the dealer",
        "low_club": "Whoever holds the lowest club",
    }
    yield f"{opener[play.first_lead]} leads first. Win a trick and you lead to the next."
    yield "You must play the suit led if you hold it. If you hold none, any card will do."
    yield "The best card in the suit led takes the trick. If anyone trumps, the best spade does."
    if decks_needed(table) > 1:
        yield "Between identical cards, the one played second is higher."
    if play.spades == "any_time":
        yield "Spades may be led at any time."
    else:
        yield (
            "Spades are broken once someone plays one on another suit. "
            "Until then, lead a spade only if spades are all you have."
        )


def joker_play(rules: Rules) -> Iterator[str]:
    jokers = rules.table.jokers
    if jokers == "none":
        return
    spades = "Both jokers and the 2♦" if jokers == "deuces" else "Both jokers"
    deuces = {"deuce": "2♠, ", "deuces": "2♦, 2♠, "}.get(jokers, "")
    yield f"{spades} are spades. From the top: Big Joker, Little Joker, {deuces}A♠, K♠ and so on."
    if jokers != "forcing":
        return
    yield "Play the Big Joker and each opponent must give up their best spade."
    yield (
        "Play the Little Joker and each opponent must give up a spade: "
        "not their best, if they have another."
    )
    runs = " or ".join(special.name for special in rules.specials if special.first)
    unless = f", though a side that bid {runs} can lead it straight away" if runs else ""
    is_explained = rules.play.spades == "broken"
    broken = "spades are broken" if is_explained else "a spade has been played on another suit"
    yield f"The Big Joker has to wait until {broken}{unless}."

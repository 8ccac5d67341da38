"""Random valid matches, as JSON, for seeded tests."""

from tests.support.random_rules import random_rules

NAMES = ["Ann", "Bob", "Cat", "Dan", "Zoë", "Player 6"]


def chance(rng, odds):
    return rng.random() < odds


def random_match(rng, rules=None, most_hands=10):
    """``rules`` must be written in full, as ``random_rules`` and ``Rules.to_json`` give them."""
    rules = rules or random_rules(rng)
    table, limit = rules["table"], rules["bags"]["limit"] or 12
    hands = []
    for _ in range(rng.randint(0, most_hands)):
        is_first = all(hand.get("void") for hand in hands)
        hands.append(random_hand(rng, rules, is_first))
        if chance(rng, 0.07):
            hands[-1]["void"] = True
        if chance(rng, 0.04):
            hands[-1]["last"] = True
    if hands and chance(rng, 0.25):
        hands[-1].pop("tricks", None)
    match = {"rules": rules, "players": NAMES[: table["players"]], "hands": hands}
    if chance(rng, 0.3):
        match["start"] = [
            {"score": rng.choice([-150, 0, 120, 450]), "bags": rng.randrange(limit)}
            for _ in range(table["sides"])
        ]
    if chance(rng, 0.15):
        match["teams"] = [f"Team {letter}" for letter in "ABCDEF"[: table["sides"]]]
    if chance(rng, 0.2):
        side = rng.randrange(table["sides"])
        match["ended"] = rng.choice(["called", "abandoned", f"forfeit {side}", f"won {side}"])
    return match


def random_hand(rng, rules, is_first=False):
    table = rules["table"]
    players, sides = table["players"], table["sides"]
    # Uneven luck, so that nils are made and some hands are swept.
    luck = [rng.choice([0.001, 1, 1, 2]) for _ in range(players)]
    winners = rng.choices(range(players), luck, k=table["tricks"])
    taken = [[winners.count(seat) for seat in range(side, players, sides)] for side in range(sides)]
    hand = {"tricks": [each if len(each) > 1 and chance(rng, 0.4) else sum(each) for each in taken]}
    if not (is_first and rules["bidding"]["first_hand"] == "bids_itself"):
        hand["bids"] = [_bid(rng, rules, hand, side, taken[side]) for side in range(sides)]
    if chance(rng, 0.06):
        hand = {"points": [rng.choice([-70, 0, 62, 200]) for _ in range(sides)]}
    if chance(rng, 0.1):
        hand["dealer"] = rng.randrange(players)
    while rules["penalties"] and chance(rng, 0.15):
        charge = {"key": rng.choice(rules["penalties"])["key"], **_culprit(rng, table)}
        hand.setdefault("penalties", []).append(charge)
    if chance(rng, 0.07):
        amount = {"points": rng.choice([-30, 20]), "note": rng.choice(["Late", "Four aces"])}
        hand["adjustments"] = [amount | _culprit(rng, table)]
    return hand


def _culprit(rng, table):
    seat = rng.randrange(table["players"])
    return {"side": seat % table["sides"]} | ({"seat": seat} if chance(rng, 0.5) else {})


def _bid(rng, rules, hand, side, taken):
    most = rules["table"]["tricks"]
    if rules["specials"] and chance(rng, 0.12):
        special = rng.choice(rules["specials"])
        announced = {"side": side, "key": special["key"]}
        if special["first"]:
            claimed = any(each.get("made") for each in hand.get("specials", []))
            possible = sum(taken) >= special["tricks"] and not claimed
            announced["made"] = sum(taken) == most or (possible and chance(rng, 0.6))
        hand.setdefault("specials", []).append(announced)
        if special["replaces_bid"]:
            return None
    if rules["blind"]["numbers"] and chance(rng, 0.1):
        return f"blind {rng.randint(1, most)}"

    offers = (("nil", "points"), ("blind_nil", "blind_points"))
    nils = [bid for bid, setting in offers if rules["nil"][setting] is not None]
    least = 1 if "nil" in nils and not rules["bidding"]["zero"] else 0
    bids = [
        rng.choice(nils)
        if nils and chance(rng, 0.5 if count == 0 else 0.1)
        else min(most, max(least, count + rng.randint(-2, 1)))
        for count in taken
    ]
    if len(bids) == 1:
        return bids[0]
    if any(isinstance(bid, str) for bid in bids):
        hand["tricks"][side] = taken
        return bids
    return bids if chance(rng, 0.7) else min(most, sum(bids))

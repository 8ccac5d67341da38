"""Seeded sequences of changes to one match, from senders who have not seen each other's."""

from copy import deepcopy
from dataclasses import dataclass

from scorekeeper.scoring import Match, ScoringError, apply_change, parse_change, parse_match
from tests.support.random_matches import chance, random_hand, random_match, random_rules

PLAIN_FIELDS = {
    "ended": [None, "called", "abandoned", "forfeit 1"],
    "clock": [
        None,
        {"spent": 0, "since": 1_800_000_000, "marked": None},
        {"spent": 90, "since": None, "marked": 2},
    ],
    "played_at": ["2026-03-01T19:00:00Z", "2026-03-02T19:00:00Z"],
    "place": [None, "", "Porch", "Hall"],
    "notes": [None, "", "Rain", "Snow"],
    "carried_on": [None, False, True],
    "waived_minimum": [None, 3, 4],
}


@dataclass
class Step:
    """One change, and how things stand after it."""

    change: dict
    is_queued: bool  # it is tried on the phone's own match, and not on the server's
    outcome: Match | ScoringError
    stored: Match  # on the server
    waiting: list[int]  # the steps whose changes the phone has yet to send
    shown: Match  # on the phone: the server's match, and then what waits


def attempt(match, change):
    try:
        return apply_change(match, parse_change({"id": "c", **change}))
    except ScoringError as error:
        return error


def random_steps(rng, count):
    """A match, and ``count`` steps from it. One phone queues its changes; others send at once."""
    changes = _Changes(rng)
    first = stored = shown = parse_match(random_match(rng, changes.first_rules(), most_hands=3))
    seen, waiting, steps = [first] * 3, [], []
    for number in range(count):
        sender = rng.randrange(len(seen))
        is_queued = sender == 0
        if chance(rng, 0.5):
            seen[sender] = shown if is_queued else stored
        if waiting and chance(rng, 0.25):
            is_queued, change = False, waiting.pop(0)[1]
        elif changes.last and chance(rng, 0.35):
            change = changes.rival()
        elif chance(rng, 0.15):
            change = changes.of_rules(seen[sender])
        else:
            change = (
                changes.of_field(seen[sender])
                if chance(rng, 0.2)
                else changes.of_hand(seen[sender])
            )
        # A phone revises the clock's waiting entries by itself, as test_timekeeping.py shows.
        is_queued = is_queued and change.get("field") != "clock"
        outcome = attempt(shown if is_queued else stored, change)
        if isinstance(outcome, Match) and is_queued:
            shown, waiting = outcome, [*waiting, (number, change)]
            if chance(rng, 0.15):
                # As when a dispute is settled: entries go and come while the server stands still.
                shown, waiting = _replay(stored, waiting[1:])
        elif isinstance(outcome, Match):
            stored = outcome
            shown, waiting = _replay(stored, waiting)
        steps.append(Step(change, is_queued, outcome, stored, [n for n, _ in waiting], shown))
    return first, steps


def _replay(match, waiting):
    """What no longer fits is dropped, as by a person who keeps the other version."""
    kept = []
    for number, change in waiting:
        if isinstance(outcome := attempt(match, change), Match):
            match = outcome
            kept.append((number, change))
    return match, kept


class _Changes:
    """Changes to what a sender saw. They draw on few values, so that senders often agree."""

    def __init__(self, rng):
        self.rng = rng
        self.deals = {}
        self.last = None
        # A sequence keeps to a few kinds of edit, so that those meet each other often.
        self.edits = [
            _whole,
            *rng.sample([_bids, _tricks, _special, _tally, _dealer, _strike, _last], 2),
        ]

    def first_rules(self):
        """Random rules, but ones under which this sequence's edits have the most to do."""
        rules = random_rules(self.rng)
        if _special in self.edits:
            while len(rules["specials"]) < 2:
                rules = random_rules(self.rng)
            for special in rules["specials"]:
                special.update(first=chance(self.rng, 0.8), automatic=False)
        if _strike in self.edits and chance(self.rng, 0.5):
            rules["bidding"]["first_hand"] = "bids_itself"
        return rules

    def of_rules(self, match):
        rng, was = self.rng, match.rules.to_json()
        now = deepcopy(was)
        announced = {each.key for hand in match.hands[-1:] for each in hand.specials}
        if announced and chance(rng, 0.8):
            # This can finish the last hand, or open it again, without touching it.
            for special in now["specials"]:
                special["first"] ^= special["key"] in announced
        elif chance(rng, 0.2):
            now["bidding"]["zero"] = not now["bidding"]["zero"]
        else:
            other = random_rules(rng)
            group = rng.choice(sorted(other.keys() - {"table"}))
            now[group] = other[group]
        # What follows may then be the next hand, which shows whether the last counts as finished.
        self.last = match, len(match.hands) + 1, [_whole], 0
        return {"field": "rules", "was": was, "now": now}

    def of_field(self, match):
        rng, field = self.rng, self.rng.choice([*["players", "teams", "start"] * 2, *PLAIN_FIELDS])
        was = match.to_json().get(field)
        if field in PLAIN_FIELDS:
            return {"field": field, "was": was, "now": rng.choice(PLAIN_FIELDS[field])}
        now = deepcopy(was) or [""] * match.rules.table.sides
        place = rng.randrange(len(now))
        if field == "start":
            key, values = rng.choice([("score", [-190, 0, 190, 480]), ("bags", [0, 2, 10])])
            now[place][key] = rng.choice(values)
        else:
            now[place] = rng.choice(["Eve", "Fay", "", "Player 1"])
        # A phone that joins a rematch sends its names as a change from nothing.
        return {"field": field, "was": None if chance(rng, 0.1) else was, "now": now}

    def of_hand(self, match):
        rng, count = self.rng, len(match.hands)
        number = max(1, rng.choice([1, *[count] * 4, *[count + 1] * 2, rng.randint(1, count + 2)]))
        self.last = (
            match,
            number,
            rng.choices(self.edits, k=rng.choice([1, 1, 2])),
            rng.randrange(2),
        )
        return self.rival()

    def rival(self):
        """The last change of a hand as another phone makes it, at the same moment."""
        rng, (match, number, edits, side) = self.rng, self.last
        was = match.hands[number - 1].to_json() if number <= len(match.hands) else None
        if chance(rng, 0.05):
            return {"hand": number, "was": was, "now": rng.choice([None, None, {}])}
        now, deal = deepcopy(was) or {}, self._deal(match, number)
        if chance(rng, 0.25):
            side = rng.randrange(match.rules.table.sides)
        for edit in edits:
            edit(rng, match.rules, now, deal, side)
        return {"hand": number, "was": was, "now": now}

    def _deal(self, match, number):
        """The hand as it was played, or now and then as someone else remembers it."""
        key = (number, chance(self.rng, 0.25))
        if key not in self.deals:
            is_first = all(hand.void for hand in match.hands[: number - 1])
            self.deals[key] = random_hand(self.rng, match.rules.to_json(), is_first)
        return deepcopy(self.deals[key])


def _whole(_rng, _rules, hand, deal, _side):
    hand.update({key: deal.get(key) for key in ("bids", "tricks", "points")})
    hand["specials"] = deal.get("specials", [])


def _bids(rng, rules, hand, deal, side):
    _entry(rng, rules, hand, deal, side, "bids")


def _tricks(rng, rules, hand, deal, side):
    if chance(rng, 0.25):
        hand["tricks"] = deal.get("tricks")
    elif hand.get("tricks") and chance(rng, 0.5):
        hand["tricks"][rng.randrange(rules.table.sides)] = None
    else:
        _entry(rng, rules, hand, deal, side, "tricks")


def _entry(rng, rules, hand, deal, side, kind):
    """One side's bids or tricks: entered whole, by partner or as a total, or taken back."""
    entries = hand[kind] = hand.get(kind) or [None] * rules.table.sides
    old, new = entries[side], deal.get(kind, entries)[side]
    if isinstance(new, list) and chance(rng, 0.6):
        partner = rng.randrange(len(new))
        cell = new[partner] if chance(rng, 0.8) else None
        new = list(old) if isinstance(old, list) else [None] * len(new)
        new[partner] = cell
    elif isinstance(new, list) and all(isinstance(cell, int) for cell in new) and chance(rng, 0.5):
        new = sum(new)
    elif chance(rng, 0.25):
        new = rng.choice([None, None, 0, rules.table.tricks + 1])
    entries[side] = new


def _special(rng, rules, hand, _deal, side):
    if hand.get("specials") and chance(rng, 0.7):
        side = hand["specials"][0]["side"]
    old = [each["key"] for each in hand.get("specials", []) if each["side"] == side]
    others = [each for each in rules.specials if each.key not in old]
    hand["specials"] = [each for each in hand.get("specials") or [] if each["side"] != side]
    if rules.specials and chance(rng, 0.85):
        special = others[0] if others and chance(rng, 0.6) else rng.choice(rules.specials)
        answer = {"made": chance(rng, 0.3)} if special.first and chance(rng, 0.6) else {}
        hand["specials"].append({"side": side, "key": special.key, **answer})
        if special.replaces_bid and hand.get("bids") and chance(rng, 0.9):
            hand["bids"][side] = None


def _tally(rng, rules, hand, _deal, side):
    """A penalty or an adjustment, given or taken back."""
    kind, item = "adjustments", {"points": rng.choice([200, 200, -30])}
    if rules.penalties and chance(rng, 0.2 if hand.get(kind) else 0.6):
        kind, item = "penalties", {"key": rng.choice(rules.penalties).key}
    items = hand.setdefault(kind, [])
    if items and chance(rng, 0.5):
        items.pop(rng.randrange(len(items)))
    else:
        items += [{"side": side, **item}] * rng.choice([1, 1, 2])


def _dealer(rng, _rules, hand, _deal, _side):
    if hand.pop("dealer", None) is None or chance(rng, 0.5):
        hand["dealer"] = rng.randrange(2)


def _last(_rng, _rules, hand, _deal, _side):
    hand["last"] = not hand.get("last")


def _strike(_rng, _rules, hand, _deal, _side):
    hand["void"] = not hand.get("void")

"""Judges a simulation's journal: what people saw and did, and each state that the server reached.

It knows nothing of outboxes or merging. A match is a set of cells.
"""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from scorekeeper.scoring import parse_match, score

FIELDS = ("players", "start", "ended")


def hand_cells(number, hand):
    hand = hand or {}
    found = {(number, "note", each["note"]): True for each in hand.get("adjustments", [])}
    for kind in ("bids", "tricks"):
        for side, entry in enumerate(hand.get(kind) or []):
            parts = entry if isinstance(entry, list) else [entry]
            if kind == "tricks" and None not in parts:
                found[number, kind, side] = sum(parts)
            if isinstance(entry, list):
                found |= {(number, kind, side, at): value for at, value in enumerate(parts)}
    found[number, "points"] = tuple(hand.get("points", ())) or None
    found[number, "last"] = hand.get("last") or None
    found[number, "void"] = hand.get("void") or None
    return {cell: value for cell, value in found.items() if value is not None}


def field_cells(field, value):
    if field == "ended":
        return {(field,): value} if value else {}
    return {
        (field, at): each["score"] if field == "start" else each for at, each in enumerate(value)
    }


def subject_cells(subject, value):
    return field_cells(subject, value) if subject in FIELDS else hand_cells(subject, value)


def cells(match):
    """By where they are, which starts with the hand's number or the field's name."""
    subjects = [*enumerate(match["hands"], 1), *((each, match.get(each)) for each in FIELDS)]
    return {cell: value for each in subjects for cell, value in subject_cells(*each).items()}


def changed(before, after):
    both = before | after
    return {at: (before.get(at), after.get(at)) for at in both if before.get(at) != after.get(at)}


def entered(changes):
    """Without the totals that only follow from partners' counts."""
    totals = {cell[:3] for cell in changes if len(cell) == 4}
    return {cell: values for cell, values in changes.items() if cell not in totals}


def is_finished(state, number):
    rows = state["sheet"]["hands"]
    if number in FIELDS or number > len(rows):
        return False
    tricks = [(number, "tricks", side) in state["cells"] for side in (0, 1)]
    return rows[number - 1]["state"] == "scored" or (
        rows[number - 1]["state"] != "open"
        and (all(tricks) or (number, "points") in state["cells"])
    )


def winner(state):
    return state["sheet"]["result"] and [state["sheet"]["result"]["winner"]]


@dataclass
class Wish:
    """A person wants a cell that they see as ``old`` to be ``new``."""

    time: int
    old: object
    new: object
    screen: dict
    copy: dict | None
    """The server's latest state that had reached the phone."""
    since: int
    """The revision that the phone had when it last said Saved."""
    is_choice: bool
    is_offline: bool
    is_withdrawn: bool = False


class Evening:
    def __init__(self, journal):
        ids = {
            each["meant"]: each["id"]
            for each in journal
            if each["is"] == "heard" and "meant" in each
        }
        self.events = defaultdict(list)
        self.states = defaultdict(dict)
        self.wishes = defaultdict(list)
        self.carried = defaultdict(set)
        self.journal = journal
        for time, event in enumerate(journal):
            event |= {"time": time, "id": ids.get(event.get("id"), event.get("id"))}
            self.events[event["is"]].append(event)
            if "match" in event:
                event["cells"] = cells(event["match"])
            if event["is"] == "stored":
                # A phone asks the server to leave the sheet out of its answer.
                event["sheet"] = score(parse_match(event["match"])).to_json()
                self.states[event["id"]].setdefault(event["revision"], event)
        for event in journal:
            if event["is"] == "did":
                screen = self.last("saw", event)
                self.wish(event, changed(screen["cells"], cells(event["meant"])))
            elif event["is"] == "chose":
                self.take_choice(event)

    def earlier(self, kind, event, time=None):
        """What the same phone did in the same match, before ``event`` or ``time``."""
        mine = (each for each in self.events[kind] if each["time"] < (time or event["time"]))
        return [
            each for each in mine if (each["phone"], each["id"]) == (event["phone"], event["id"])
        ]

    def last(self, kind, event, time=None):
        return next(reversed(self.earlier(kind, event, time)), None)

    def copy(self, event, time=None):
        revisions = [each["revision"] for each in self.earlier("heard", event, time)]
        return self.states[event["id"]][max(revisions)] if revisions else None

    def wish(self, event, changes):
        saved = [each["time"] for each in self.earlier("saw", event) if each["isSaved"]]
        then = self.copy(event, saved[-1]) if saved else None
        facts = (self.last("saw", event), self.copy(event), then["revision"] if then else 0)
        how = (event["is"] == "chose", event.get("isOffline", False))
        for cell, values in changes.items():
            # A side's new total replaces its partners' counts, even ones that are off the screen.
            for part in {(*cell, 0), (*cell, 1)} - changes.keys():
                for replaced in self.wishes.get((event["phone"], event["id"], part), []):
                    replaced.is_withdrawn |= part not in facts[0]["cells"]
            self.wishes[event["phone"], event["id"], cell].append(
                Wish(event["time"], *values, *facts, *how)
            )

    def take_choice(self, choice):
        """It replaces the person's wishes for what was shown, and for hands that move with it."""
        subject = choice.get("hand") or choice["field"]
        moves = choice["way"] in ("addAsNext", "toRematch")
        stored = self.copy(choice)["match"]["hands"]

        def is_settled(at):
            return at == subject or (moves and at not in FIELDS and at > min(subject, len(stored)))

        def settled(found):
            return {cell: value for cell, value in found.items() if is_settled(cell[0])}

        carried = {}
        for (phone, match_id, cell), wishes in self.wishes.items():
            if (phone, match_id) == (choice["phone"], choice["id"]) and is_settled(cell[0]):
                carried[cell] = wishes[-1].new
                wishes[-1].is_withdrawn = True
        if choice["way"] == "addAsNext":
            # What moves along may be off the screen, or hidden by this phone's own bids.
            carried |= hand_cells(len(stored), stored[-1]) if stored else {}
            self.carried[choice["phone"], choice["id"]] |= {
                (cell[1:], value) for cell, value in carried.items() if value is not None
            }
        self.wish(
            choice, changed(settled(self.copy(choice)["cells"]), settled(cells(choice["meant"])))
        )
        if choice["way"] == "toRematch":
            there = choice | {"id": choice["rematch"]}
            self.wish(there, changed(self.copy(there)["cells"], cells(choice["there"])))

    def writes(self):
        """Each change that a phone made on the server, with the state before it."""
        for states in self.states.values():
            for before, after in pairwise(states[each] for each in sorted(states)):
                assert after["revision"] == before["revision"] + 1, "the journal has a gap"
                if after.get("phone"):
                    yield before, after, changed(before["cells"], after["cells"])

    def wishes_behind(self, write, cell):
        wishes = self.wishes.get((write["phone"], write["id"], cell), [])
        return [each for each in wishes if each.time < write["askedAt"]]

    def has_written(self, write, cell, value):
        """Whether the same phone sent that value, with something that was new to the server."""
        for _, other, changes in self.writes():
            if (
                changes
                and other["time"] < write["time"]
                and (other["phone"], other["id"]) == (write["phone"], write["id"])
            ):
                subject = other["sent"].get("hand") or other["sent"]["field"]
                if subject_cells(subject, other["sent"]["now"]).get(cell) == value:
                    return True
        return False

    def looked_first(self, write, wish, is_in_the_way):
        """Whether the phone asked the server after the entry, and only lost a race."""
        heard = self.last("heard", write, write["askedAt"])
        return heard["time"] > wish.time and not is_in_the_way(self.copy(write, write["askedAt"]))


def nothing_is_written_unwished_or_overwritten_unseen(evening):
    for _, write, changes in evening.writes():
        for cell, (old, new) in entered(changes).items():
            wishes = evening.wishes_behind(write, cell)
            was_moved = (cell[1:], new) in evening.carried[write["phone"], write["id"]]
            assert was_moved or any(each.new == new for each in wishes), (
                f"nobody entered {cell} as {new}"
            )
            over = [each for each in wishes if each.old == old]
            # A rematch that has yet to be sent has no copy, and its names are the phone's own.
            was_shown = any(
                each.copy["cells"].get(cell) == old if each.copy else cell[0] in FIELDS
                for each in over
            )
            is_own = over and evening.has_written(write, cell, old)
            assert old is None or was_shown or is_own, (
                f"{cell} was {old}, unseen by {write['phone']}"
            )


def no_finished_hand_is_rescored_unseen(evening):
    for before, write, changes in evening.writes():
        number = write["sent"].get("hand")
        only_splits = all(len(cell) == 4 and old is None for cell, (old, _) in changes.items())
        if not number or only_splits or not is_finished(before, number):
            continue
        in_hand = [cell for _, _, cell in evening.wishes if cell[0] == number]
        wishes = [each for cell in in_hand for each in evening.wishes_behind(write, cell)]
        first = min(evening.wishes_behind(write, cell)[0].time for cell in entered(changes))
        counts = {(number, "tricks", 0), (number, "points")}
        assert any(
            (each.copy and is_finished(each.copy, number))
            or (
                each.screen
                and is_finished(each.screen, number)
                and any(
                    evening.has_written(write, cell, each.screen["cells"][cell])
                    for cell in counts & each.screen["cells"].keys()
                )
            )
            or evening.looked_first(
                write, each, lambda copy, number=number: is_finished(copy, number)
            )
            for each in wishes
            if each.time >= first
        ), f"{write['phone']} rescored hand {number} unasked"


def nothing_from_offline_lands_after_an_unseen_end(evening):
    for before, write, changes in evening.writes():
        number = write["sent"].get("hand")
        is_more_play = (
            number and not is_finished(before, number) and (number, "void") not in before["cells"]
        )
        if not (changes and winner(before) and (is_more_play or winner(write) != winner(before))):
            continue
        wishes = [each for cell in changes for each in evening.wishes_behind(write, cell)]
        choices = evening.earlier("chose", write, write["askedAt"])
        was_asked = any(winner(evening.copy(each)) for each in choices)
        is_own_end = before.get("phone") == write["phone"]
        assert (
            was_asked
            or is_own_end
            or any(
                not each.is_offline
                or winner(each.screen)
                or evening.looked_first(write, each, winner)
                for each in wishes
            )
        ), f"{write['phone']} changed a match that had ended, unasked"


def every_last_wish_is_granted_or_withdrawn(evening):
    for (phone, match_id, cell), wishes in evening.wishes.items():
        wish, states = wishes[-1], evening.states[match_id]
        held = [
            each["cells"].get(cell) for revision, each in states.items() if revision >= wish.since
        ]
        assert wish.is_withdrawn or wish.new in held, f"{phone}'s {cell} of {wish.new} was dropped"


def nothing_taken_back_is_left_behind(evening):
    last = {
        (write["id"], cell): (write["phone"], new)
        for _, write, changes in evening.writes()
        for cell, (_, new) in changes.items()
    }
    for (match_id, cell), (phone, value) in last.items():
        if (cell[1:], value) in evening.carried[phone, match_id]:
            continue
        wish = evening.wishes[phone, match_id, cell][-1]
        assert wish.is_withdrawn or wish.new == value, f"{phone}'s {cell} was left as {value}"


def nothing_is_doubled(evening):
    for state in evening.events["stored"]:
        for hand in state["match"]["hands"]:
            notes = Counter(each["note"] for each in hand.get("adjustments", []))
            assert set(notes.values()) <= {1}, f"doubled: {notes}"


def a_choice_is_a_real_one_and_is_kept_to(evening):
    for choice in evening.events["chose"]:
        subject, way = choice.get("hand") or choice["field"], choice["way"]
        theirs, mine = (subject_cells(subject, choice.get(each)) for each in ("theirs", "mine"))
        assert theirs != mine, f"two identical versions of {subject}"
        if choice.get("areTwoDeals") and way == "keepTheirs":  # charges outlive a deal
            theirs = {cell: value for cell, value in theirs.items() if cell[1] != "note"}
            theirs |= {cell: value for cell, value in mine.items() if cell[1] == "note"}
        shown = cells(choice["meant"])
        left = {cell: value for cell, value in shown.items() if cell[0] == subject}
        if choice.get("goesBefore"):
            moved = hand_cells(subject, choice["meant"]["hands"][-1])
            assert {cell[:3] for cell in theirs} <= {cell[:3] for cell in moved}, "theirs was lost"
        is_neither = way == "addMyOthers" or choice.get("goesBefore")
        assert is_neither or left == (mine if way == "useMine" else theirs), f"{way} did not"
        if way in ("addAsNext", "toRematch"):
            hands = choice["there"]["hands"] if way == "toRematch" else choice["meant"]["hands"]
            wished = {
                cell: wish.new
                for cell in mine
                for wish in evening.wishes.get((choice["phone"], choice["id"], cell), [])
                if wish.time < choice["time"]
                and wish.new == mine[cell]
                and wish.since >= evening.copy(choice)["revision"]
            }
            assert any(wished.items() <= hand_cells(subject, each).items() for each in hands), (
                f"{way} lost it"
            )


def whatever_changes_on_a_screen_is_told(evening):
    for now in evening.events["saw"]:
        before = evening.last("saw", now)
        if not before:
            continue
        between = evening.journal[before["time"] : now["time"]]
        since = {
            each["is"]: each
            for each in between
            if (each.get("phone"), each["id"]) == (now["phone"], now["id"])
        }
        if any(each.get("rematch") == now["id"] for each in between if each["is"] == "chose"):
            continue
        if act := since.get("did") or since.get("chose"):
            is_quiet = set(now["sentences"]) <= set(before["sentences"])
            assert is_quiet or now["cells"] != cells(act["meant"]), "told of its own entry"
        elif "read" in since or not (before["sentences"] or before.get("rules")):
            assert bool(now.get("rules")) == (before["match"]["rules"] != now["match"]["rules"]), (
                "rules untold"
            )
            for cell, (old, new) in changed(before["cells"], now["cells"]).items():
                assert old is None or is_told(now["sentences"], cell, old, new), (
                    f"{cell} changed from {old} to {new} untold"
                )


def is_told(sentences, cell, old, new):
    about = [
        each
        for each in sentences
        if each.startswith("The " if cell[0] in FIELDS else f"Hand {cell[0]}")
    ]
    if cell[1:2] == ("tricks",):  # told by side or by player, as they were counted
        return any("tricks" in each for each in about)
    if cell[1:2] == ("points",):
        return any("typed score" in each for each in about)
    if cell[1:2] == ("last",):  # told of the match, since only the first mark counts
        return True
    if str(old).startswith("forfeit") or str(new).startswith("forfeit"):
        return any("forfeited" in each for each in about)
    if cell[1:2] in (("note",), ("void",)):
        old = cell[2] if cell[1] == "note" else "struck out"
    words = f"{old}" if new is None else f"from {old} to {new}"
    return any(words in each for each in about)


def no_phone_is_led_away_from_what_it_entered_offline(evening):
    for left in evening.events["left"]:
        rematches = [
            each["time"]
            for each in evening.events["stored"]
            if each["match"].get("rematch_of") == left["id"]
        ]
        for did in evening.earlier("did", left):
            back = (each for each in evening.events["returned"] if each["phone"] == left["phone"])
            returned = next((each["time"] for each in back if each["time"] > did["time"]), 0)
            assert not (did["isOffline"] and returned > min(rematches, default=returned)), (
                f"{left['phone']} was led away"
            )


def every_screen_ends_as_the_servers_sheet(evening):
    for finished in evening.events["finished"]:
        states = evening.states[finished["id"]]
        screen, final = evening.last("saw", finished), states[max(states)]
        assert (screen["cells"], screen["sheet"]) == (final["cells"], final["sheet"])


PROMISES = (
    nothing_is_written_unwished_or_overwritten_unseen,
    no_finished_hand_is_rescored_unseen,
    nothing_from_offline_lands_after_an_unseen_end,
    every_last_wish_is_granted_or_withdrawn,
    nothing_taken_back_is_left_behind,
    nothing_is_doubled,
    a_choice_is_a_real_one_and_is_kept_to,
    whatever_changes_on_a_screen_is_told,
    no_phone_is_led_away_from_what_it_entered_offline,
    every_screen_ends_as_the_servers_sheet,
)


def judge(journal_text):
    evening = Evening(json.loads(journal_text))
    for promise in PROMISES:
        promise(evening)
    return evening

"""An event from outside is either refused with a cause, or as good as one that was run here."""

import json
import random
from contextlib import suppress

import pytest

from scorekeeper.files.events.tables import export_tables
from scorekeeper.pairing.facts import EntrantPlan, Event
from scorekeeper.pairing.planning import plan_event
from scorekeeper.pairing.running import corrections, results, roster, stages
from scorekeeper.pairing.running.advancing import advance, begin
from scorekeeper.pairing.running.rounds import match_file
from scorekeeper.pairing.soundness import read_event
from scorekeeper.scoring import ScoringError
from tests.support.events import pairs, singles
from tests.support.nonsense import LENGTH, damage

PLANS = [
    (pairs(5), [{"format": "knockout", "lives": 2}]),
    (pairs(5), [{"format": "knockout", "third_place": True}]),
    (pairs(3), [{"format": "round_robin"}, {"format": "knockout", "top": 2}]),
    (pairs(4), [{"format": "rise_and_fly", "streak": 2}, {"format": "round_robin"}]),
    (singles(5), [{"format": "mixer", "rounds": 2}, {"format": "knockout", "top": 4}]),
    (singles(4), [{"format": "mixer", "rounds": 1}, {"format": "rise_and_fly"}]),
]


def started(entrants, plan):
    event = plan_event({"name": "Cup", "entrants": entrants, "stages": plan}, "cup")
    begin(event, 1)
    return event


def act(event, chance):
    """One thing that an organiser might do. As in a transaction, a refusal changes nothing."""
    after, roll = event.model_copy(deep=True), chance.random()
    due = [game for game in after.games if game.state == "ready"]
    with suppress(ScoringError):
        if roll < 0.07:
            entrant = chance.randrange(len(after.entrants))
            roster.set_withdrawn(after, entrant, not after.entrants[entrant].withdrawn)
        elif roll < 0.14:
            names = [f"Late {chance.random()}" for _ in range(chance.choice([1, 2]))]
            roster.enter(after, EntrantPlan(players=names))
        elif roll < 0.18:
            stages.go_back(after)
        elif roll < 0.28 or not due:
            stages.go_on(after)
        else:
            slips = [{"scores": [chance.randrange(999), 500]}] * 4 + [{"forfeit": [0, 1]}]
            result = results.read_slip(results.Slip(**chance.choice(slips)))
            game = chance.choice(after.games if roll < 0.45 else due)
            results.record_result(after, game, result, replace=True)
        advance(after, 2)
        for question in corrections.questions(after)[:1]:
            corrections.answer(after, question, chance.choice(["keep", "redraw"]))
            advance(after, 2)
        return after
    return event


def states(chance):
    for entrants, plan in PLANS:
        event = started(entrants, plan)
        for _ in range(12):
            yield (event := act(event, chance))


def test_whatever_an_event_comes_to_is_read_back():
    for seed in range(LENGTH):
        for event in states(random.Random(seed)):
            assert read_event(event.to_json()) == event


def nudge(document, chance):
    """Damage that keeps the types, and so gets past them."""
    document = json.loads(json.dumps(document))
    part = chance.choice(document[chance.choice(["stages", "entrants", *["games"] * 4])])
    donor = chance.choice([*document["games"], *document["stages"], *document["entrants"]])
    key = chance.choice(list(part))
    if key in donor and donor is not part:
        part[key] = donor[key]
    elif chance.random() < 0.5:
        del part[key]
    else:
        document["games"].remove(chance.choice(document["games"]))
    return document


def test_a_damaged_event_is_refused_or_can_be_played_on():
    chance = random.Random(1)
    for _ in range(LENGTH):
        for sound in list(states(chance))[::3]:
            document = sound.to_json() | {"rules": {"preset": "standard"}}
            for harm in (damage, nudge, nudge) if sound.games else ():
                try:
                    event = read_event(harm(document, chance))
                except ScoringError:
                    continue
                advance(event, 1)
                for _ in range(3):
                    event = act(event, chance)
                stages.winner_of(event)
                export_tables(event, "csv")
                for game in event.games:
                    if game.state == "ready":
                        assert len(match_file(event, game)["players"]) == 4
                Event.model_validate(event.to_json())


@pytest.mark.parametrize(
    ("game", "change", "cause"),
    [
        (0, {"sides": [[0], [9]]}, "game g1 has an unknown entrant"),
        (0, {"sides": [[0, 1], [3]]}, "game g1 has a side of the wrong size"),
        (1, {"id": "g1"}, "two games have one id"),
        (2, {"feeds": [{"game": "g3", "takes": "winner"}] * 2}, "from no earlier game"),
        (2, {"match": "m"}, "game g3 was played without two sides"),
        (None, {"rules": {"table": {"players": 3, "sides": 3}}}, "rules for two sides"),
        (None, {"drawn": 2}, "game g3 was never drawn"),
        (None, {"former": [{"match": "m", "game": "g1", "fate": "kept", "ended": "x"}]}, "ended"),
    ],
)
def test_a_refusal_names_its_cause(game, change, cause):
    document = started(pairs(4), [{"format": "knockout"}]).to_json()
    (document if game is None else document["games"][game]).update(change)
    with pytest.raises(ScoringError, match=cause):
        read_event(document)

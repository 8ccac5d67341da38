"""Seeded events of every format, in which everything that can go wrong does."""

import random
from contextlib import suppress

import pytest

from scorekeeper.pairing.errors import EventConflictError, EventError
from scorekeeper.pairing.running.advancing import Report
from scorekeeper.pairing.running.games import forfeit
from tests.support.event_laws import check_finished, check_running
from tests.support.halls import Hall, won_by
from tests.support.nonsense import LENGTH

KNOCKOUT, LEAGUE = {"format": "knockout"}, {"format": "round_robin"}
MIXER, QUEUE = {"format": "mixer"}, {"format": "rise_and_fly"}
# By name: the fewest entrants, the most in a short run, and the stages.
SHAPES = {
    "knockout": (2, 64, [KNOCKOUT | {"third_place": True}]),
    "two lives": (2, 64, [KNOCKOUT | {"lives": 2}]),
    "round robin": (2, 14, [LEAGUE]),
    "home and away": (2, 9, [LEAGUE | {"cycles": 2}]),
    "mixer": (4, 14, [MIXER]),
    "rise and fly": (2, 64, [QUEUE]),
    "three wins and up": (2, 64, [QUEUE | {"streak": 3}]),
    "round robin, knockout": (4, 64, [LEAGUE | {"rounds": 3}, KNOCKOUT | {"top": 4, "lives": 2}]),
    "mixer, pairs": (6, 64, [MIXER | {"rounds": 2}, LEAGUE | {"top": 6}, KNOCKOUT | {"top": 2}]),
    "rise and fly, knockout": (2, 64, [QUEUE, KNOCKOUT | {"top": 4}]),
    "knockout, rise and fly": (4, 64, [KNOCKOUT, QUEUE | {"top": 4}]),
}


class Evening:
    """Plays an event out. Until its mishaps are used up, most steps are one."""

    def __init__(self, hall, chance, mishaps):
        self.hall, self.chance, self.mishaps = hall, chance, mishaps
        self.later, self.subjects = None, []

    def run(self):
        check_running(self.hall)
        # Each plain step finishes a game, and a mishap can at worst undo them all.
        for _ in range((self.mishaps + 1) * 20 + 2 * len(self.hall.event.games) + 500):
            if self.mishaps and self.chance.random() < 0.8:
                self.mishaps -= 1
                self.mishap()
            elif not self.carry_on():
                check_finished(self.hall.event)
                return
            check_running(self.hall)
        pytest.fail("The event did not end.")

    def carry_on(self):
        hall, chance = self.hall, self.chance
        is_queue = hall.event.stages[hall.event.current].format == "rise_and_fly"
        due = hall.games("ready", "playing")
        if hall.questions and chance.random() < 0.3:
            hall.answer(chance.choice(hall.questions), chance.choice(["keep", "redraw"]))
        elif due and not (is_queue and chance.random() < 0.1):
            at_once = len(due) if len(hall.event.games) > 200 else chance.randint(1, len(due))
            for game in chance.sample(due, at_once):
                hall.report(game.id, Report(True, self.result()))
            hall.catch_up()
        elif hall.event.ended and not (due or hall.questions):
            return False
        elif hall.games("waiting", "ready", "playing") and not is_queue:
            pytest.fail("Games remain, and none can be played.")
        else:
            self.go_on()
        return True

    def go_on(self, *through):
        try:
            self.hall.go_on(*through)
        except EventConflictError as error:
            left = [each for each in error.tied if each not in through]
            if left:
                self.go_on(*through, self.chance.choice(left))

    def result(self, how="played"):
        return won_by(self.chance.randrange(2), self.chance.choice([10, 50, 200]), how)

    def mishap(self):
        """Only a choice to redraw takes a game from people who have begun it."""
        hall, self.later = self.hall, self.chance.choice([None, "keep", "redraw"])
        begun = {game.id: game.entrants for game in hall.event.games if game.is_under_way}
        self.subjects = []
        with suppress(EventError):
            self.chance.choice(MISHAPS)(self)
        for game_id in self.subjects:
            begun.pop(game_id, None)
        if self.later != "redraw":
            now = {game.id: game.entrants for game in hall.event.games}
            assert begun.items() <= now.items()

    def some(self, games):
        if not games:
            raise EventError("there is no such game.")
        # The latest are the ones with few games depending on them.
        self.subjects = [self.chance.choice(games[-self.chance.choice([2, len(games)]) :]).id]
        return self.subjects[0]

    def with_sheet(self):
        games = self.hall.event.games
        return self.some([game for game in games if game.match in self.hall.played])

    def entrant(self):
        event = self.hall.event
        return self.chance.choice(event.stages[event.current].seeds)

    def someone(self):
        """A newcomer, or a person who is or was in the event."""
        known = self.chance.choice(self.hall.event.entrants).players[0]
        return self.chance.choice([known, f"Eve {self.chance.randrange(10**6)}"])

    def opens(self):
        self.hall.open(self.some(self.hall.games("ready")))
        self.hall.catch_up()

    def bids(self):
        blank = [game for game in self.hall.games("waiting") if game.match]
        self.hall.bid(self.some(blank + self.hall.games("ready")))

    def types(self):
        games = self.hall.games("waiting", "ready", "playing", "done")
        self.hall.enter_result(self.some(games), self.result("typed"), self.later)

    def forfeits(self):
        games = self.hall.games(self.chance.choice(["ready", "ready", "playing", "done"]))
        absent = self.chance.choice([{0}, {1}, {0, 1}])
        self.hall.enter_result(self.some(games), forfeit(absent), self.later)

    def takes_back(self):
        typed = [game for game in self.hall.games("done") if game.result.how != "played"]
        self.hall.take_back(self.some(typed), self.later)

    def corrects(self):
        self.hall.play(self.with_sheet(), self.chance.randrange(2))

    def undoes(self):
        self.hall.bid(self.with_sheet())

    def voids(self):
        self.hall.void(self.with_sheet())

    def withdraws(self):
        entrant = self.entrant()
        self.subjects = [game.id for game in self.hall.games("playing") if entrant in game.entrants]
        self.hall.withdraw(entrant, later=self.later)

    def returns(self):
        gone = [at for at, each in enumerate(self.hall.event.entrants) if each.withdrawn]
        self.hall.withdraw(self.chance.choice(gone or [0]), False, self.later)

    def enters(self):
        self.hall.enter(*(self.someone() for _ in range(self.chance.randint(1, 2))))

    def substitutes(self):
        entrant = self.entrant()
        self.hall.substitute(entrant, self.hall.event.entrants[entrant].players[0], self.someone())

    def moves(self):
        games = self.hall.games(self.chance.choice(["waiting", "ready", "playing"]))
        self.hall.move(self.some(games), self.chance.randint(1, 4))

    def finds_tables(self):
        with self.hall.changing() as event:
            event.tables = self.chance.choice([None, 2, 3, 8])

    def goes_back(self):
        self.hall.go_back()


MISHAPS = [
    *(Evening.opens, Evening.bids, Evening.bids, Evening.types, Evening.forfeits),
    *(Evening.takes_back, Evening.corrects, Evening.undoes, Evening.voids, Evening.withdraws),
    *(Evening.returns, Evening.enters, Evening.substitutes, Evening.moves),
    *(Evening.finds_tables, Evening.goes_back, Evening.forfeits, Evening.corrects),
]


def sizes(shape, chance):
    """Both ends, and mostly small ones between, where mishaps run into each other."""
    fewest, most, _ = SHAPES[shape]
    if LENGTH > 1:
        yield from range(fewest, 65) if most == 64 else (*range(fewest, 25), 63, 64)
    yield from (fewest, most)
    yield from (chance.randint(fewest + 2, 9) for _ in range(3 * LENGTH))


@pytest.mark.parametrize("shape", SHAPES)
def test_it_ends_with_the_right_games_and_keeps_the_laws_throughout(shape):
    for turn, count in enumerate(sizes(shape, random.Random(shape))):
        chance = random.Random(f"{shape} {turn}")
        tables = chance.choice([None, chance.randint(1, 3) + count // 4])
        hall = Hall(count, *SHAPES[shape][2], tables=tables)
        try:
            Evening(hall, chance, mishaps=chance.choice([20, 40, 60]) if count < 17 else 10).run()
        except BaseException as error:
            error.add_note(f"Turn {turn}: {count} entrants at {tables} tables.")
            raise

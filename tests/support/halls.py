"""An event run with no database: the engine, and a stand-in for its matches."""

from contextlib import contextmanager

from scorekeeper.pairing.errors import EventConflictError, EventError
from scorekeeper.pairing.facts import EntrantPlan, Event, Result
from scorekeeper.pairing.planning import plan_event
from scorekeeper.pairing.running import corrections, results, roster, seating, stages
from scorekeeper.pairing.running.advancing import Report, advance, begin, observe
from scorekeeper.pairing.running.games import find_game, release_match
from tests.support.events import pairs, singles


def won_by(side, margin=100, how="played"):
    scores = [300, 300 - margin]
    return Result(scores=scores[:: -1 if side else 1], verdict=side, how=how)


class Hall:
    """Each action is all or nothing, as in the services. Games go by their ids."""

    def __init__(self, count, *plans, tables=None):
        entrants = (singles if plans[0]["format"] == "mixer" else pairs)(count)
        plan = {"name": "Cup", "entrants": entrants, "stages": list(plans), "tables": tables}
        self.event, self.now = plan_event(plan, "cup"), 1
        self.reports = {}  # by match
        self.played = set()  # the matches that have had a bid
        self.made = 0
        begin(self.event, self.now)

    def game(self, game_id):
        return find_game(self.event, game_id)

    def games(self, *states):
        return [game for game in self.event.games if game.state in states]

    def meetings(self, *states):
        """Each game's entrants."""
        return [game.entrants for game in self.games(*states)]

    @property
    def questions(self):
        return corrections.questions(self.event)

    def catch_up(self):
        self.now += 1
        while True:
            observe(self.event, self.reports)
            former = list(self.event.former)
            advance(self.event, self.now)
            if former == self.event.former:
                return

    @contextmanager
    def changing(self, later=None):
        saved, asked = self.event.to_json(), [(each.id, each.about) for each in self.questions]
        try:
            yield self.event
            self.catch_up()
            while new := [each for each in self.questions if (each.id, each.about) not in asked]:
                if later is None:
                    raise EventConflictError("later games have started.", "later_games_started")
                corrections.answer(self.event, new[0], later)
                asked.append((new[0].id, new[0].about))
                self.catch_up()
        except EventError:
            self.event = Event.model_validate(saved)
            raise

    def report(self, game_id, report):
        """What its sheet now says, or None once that is void. The event has yet to hear."""
        game = self.game(game_id)
        if game.match is None:
            self._new_match(game)
        self.reports[game.match] = report
        if report and report.started:
            self.played.add(game.match)

    def open(self, game_id):
        release_match(self.event, self.game(game_id), "kept")
        self.report(game_id, Report(False))

    def bid(self, game_id):
        """The first bid, or Undo after the winning trick."""
        self.report(game_id, Report(True))
        self.catch_up()

    def play(self, game_id, side=0):
        self.report(game_id, Report(True, won_by(side)))
        self.catch_up()

    def void(self, game_id):
        self.report(game_id, None)
        self.catch_up()

    def enter_result(self, game_id, result, later=None):
        with self.changing(later):
            game = self.game(game_id)
            is_news = results.record_result(self.event, game, result, replace=True)
            if is_news and not result.is_forfeit:
                self.reports[self._new_match(game)] = Report(True, result)

    def take_back(self, game_id, later=None):
        with self.changing(later):
            results.remove_result(self.event, self.game(game_id))

    def withdraw(self, entrant, withdrawn=True, later=None):
        with self.changing(later):
            roster.set_withdrawn(self.event, entrant, withdrawn)

    def enter(self, *players, name=""):
        with self.changing():
            roster.enter(self.event, EntrantPlan(name=name, players=list(players)))

    def substitute(self, entrant, leaving, arriving):
        with self.changing():
            roster.substitute(self.event, entrant, leaving, arriving)

    def move(self, game_id, table):
        with self.changing():
            seating.move_game(self.event, self.game(game_id), table, self.now)

    def answer(self, question, choice):
        with self.changing(choice):
            corrections.answer(self.event, question, choice)

    def go_on(self, *through):
        with self.changing():
            stages.go_on(self.event, through)

    def go_back(self):
        with self.changing():
            stages.go_back(self.event)

    def _new_match(self, game):
        self.made += 1
        game.match = f"m{self.made}"
        return game.match

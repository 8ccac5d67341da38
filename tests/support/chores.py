"""Running heavy work with something happening between its transactions."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from itertools import count
from threading import current_thread

from sqlalchemy import func, select

from scorekeeper.services import clubs
from scorekeeper.services.clubs import chores, device_names
from scorekeeper.services.history import players
from scorekeeper.services.matches import respelling, staging
from scorekeeper.services.transfer import moving, restoring
from scorekeeper.store import short_writes
from scorekeeper.store.database import Base, db, writing
from scorekeeper.store.models import seeing_staged


class Killed(BaseException):
    """Nothing tidies up after this, as after a real kill."""


class Worker:
    """Runs work in the smallest steps, each a transaction of its own."""

    def __init__(self, app, monkeypatch):
        self.app, self._between, self._thread = app, None, current_thread()
        monkeypatch.setattr(short_writes, "BUDGET_S", 0)
        monkeypatch.setattr(short_writes, "_leaving_a_gap", nullcontext)
        for module in (respelling, moving, device_names):
            monkeypatch.setattr(module, "STEP", 1)
        monkeypatch.setattr(restoring, "STEP", 1)
        for module in (short_writes, chores, staging, players, moving):
            monkeypatch.setattr(module, "writing", self._writing)

    @contextmanager
    def _writing(self):
        is_own = current_thread() is self._thread and not db.session.info.get("writing")
        if self._between and is_own:
            # In another thread, as a request would be.
            with ThreadPoolExecutor(1) as pool:
                pool.submit(self._between, next(self._numbers)).result()
        with writing():
            yield

    def run(self, work, between=None):
        """``between`` is called before each transaction, with its number from 0."""
        self._between, self._numbers = between, count()
        try:
            with self.app.app_context():
                return work()
        finally:
            self._between = None

    def run_with(self, work, number, meanwhile):
        """With ``meanwhile`` happening before this transaction."""
        happened = []
        done = self.run(work, lambda at: at == number and happened.append(meanwhile()))
        assert happened
        return done

    def kill(self, work, number):
        """Whether the work got as far as this transaction, and so was killed before it."""

        def between(at):
            if at == number:
                raise Killed

        try:
            self.run(work, between)
        except Killed:
            return True
        return False


def finish_left_chores(app):
    with app.app_context():
        for club_id in clubs.clubs_with_chores():
            clubs.finish_left_chores(club_id)


def row_counts(app, *, staged=True):
    with app.app_context(), seeing_staged() if staged else nullcontext():
        return {
            name: db.session.scalar(select(func.count()).select_from(table))
            for name, table in Base.metadata.tables.items()
        }


def identify(app, script):
    with app.app_context():
        return clubs.identify(script.token)


def names(script):
    return sorted(each["name"] for each in script.get("/players").json["players"])


def played(script):
    """How many matches count for each player."""
    return {each["name"]: each["matches"] for each in script.get("/players").json["players"]}


def seatings(script):
    return {each["id"]: each["players"] for each in script.get("/matches").json["matches"]}

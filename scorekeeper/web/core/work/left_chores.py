"""Finishing, in the background, what a request began or a killed process left."""

import threading
import time
from typing import cast

from flask import Blueprint, Flask, current_app
from flask.blueprints import BlueprintSetupState

from scorekeeper.services import clubs
from scorekeeper.web.core.work.admission import is_in_worker

blueprint = Blueprint("left_chores", __name__)

PAUSE_S = 1.0
_PAUSE_AFTER_FAILING_S = 30.0


class Finisher:
    """Its thread lives only while there are requests or chores, so an idle server stays idle."""

    def __init__(self, app: Flask) -> None:
        self._app, self._guard = app, threading.Lock()
        self._is_wanted = False
        self.thread: threading.Thread | None = None

    def wake(self) -> None:
        with self._guard:
            self._is_wanted = True
            if self.thread is None:
                self.thread = threading.Thread(target=self._run, name="left chores", daemon=True)
                self.thread.start()

    def _run(self) -> None:
        while True:
            time.sleep(PAUSE_S)
            self._is_wanted = False
            found_some = self._finish_all()
            with self._guard:
                if not (found_some or self._is_wanted):
                    self.thread = None
                    return

    def _finish_all(self) -> bool:
        try:
            with self._app.app_context():
                club_ids = clubs.clubs_with_chores()
        except Exception:
            return False
        for club_id in club_ids:
            try:
                with self._app.app_context():
                    clubs.finish_left_chores(club_id)
            except Exception:
                self._app.logger.exception("Unfinished work failed, and will be tried again.")
                time.sleep(_PAUSE_AFTER_FAILING_S)
        return bool(club_ids)


@blueprint.record_once
def add_finisher(state: BlueprintSetupState) -> None:
    state.app.extensions["left_chores"] = Finisher(cast(Flask, state.app))


@blueprint.teardown_app_request
def wake_finisher(_error: BaseException | None) -> None:
    if current_app.testing:
        # A test expects the result as soon as it has its answer, and no thread to outlive it.
        if clubs.began_a_chore():
            for club_id in clubs.clubs_with_chores():
                clubs.finish_left_chores(club_id)
    elif not is_in_worker():
        current_app.extensions["left_chores"].wake()

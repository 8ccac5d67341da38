"""Writing the matches that games are scored as. All of it runs inside ``changing``."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from scorekeeper.pairing.facts import Event, FormerMatch, Game, Result
from scorekeeper.pairing.running.rounds import match_file
from scorekeeper.scoring import parse_change, parse_match
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.names import name_key
from scorekeeper.services import codes, matches
from scorekeeper.services.errors import NotFoundError
from scorekeeper.services.events.reports import is_swapped
from scorekeeper.store.models import MatchRecord, now


class Sheets:
    def __init__(self, club_id: int, event: Event, device_name: str) -> None:
        self._club_id, self._event, self._device_name = club_id, event, device_name

    def make(self, game: Game, **more: Any) -> None:
        match = parse_match(match_file(self._event, game) | more)
        game.match, game.match_is_void = matches.create_match(self._club_id, match).id, False

    def type_result(self, game: Game, result: Result) -> None:
        """A match with no hands, which starts at the final scores."""
        assert result.winner is not None
        scores, winner = result.scores, result.winner
        if game.match:
            match = self.stored(game.match).match
            if is_swapped(self._event, game, match.players, match.side_names):
                scores, winner = scores[::-1], 1 - winner
        ended = "called" if scores[winner] > scores[1 - winner] else f"won {winner}"
        fields: Json = {"start": [{"score": score} for score in scores], "ended": ended}
        if game.match is None:
            self.make(game, **fields, clock=None, played_at=self._past_date(game))
        else:
            self.amend(game.match, fields)

    def refresh(self, games: Iterable[Game], *fields: str) -> None:
        """Sheets that are open but still blank follow a change of players or rules."""
        for game in games:
            if game.match and not (game.match_is_void or game.started):
                wanted = match_file(self._event, game)
                # Another spelling of a seat's own name would respell that player in every match.
                spelt = {name_key(name): name for name in self.stored(game.match).match.players}
                wanted["players"] = [spelt.get(name_key(name), name) for name in wanted["players"]]
                wanted["teams"] = wanted["teams"] if any(wanted["teams"]) else None
                self.amend(game.match, {field: wanted[field] for field in fields})

    def amend(self, match_id: str, fields: Json) -> None:
        document = self.stored(match_id).document
        for field, value in fields.items():
            if value != document.get(field):
                self._change(match_id, field=field, was=document.get(field), now=value)

    def stored(self, match_id: str) -> matches.StoredMatch:
        return matches.load_match(self._ref(match_id))

    def follow_former(self, before: list[FormerMatch]) -> None:
        """Carry out the fate of each match that has left its game, and revive any that is back."""
        was = {each.match: each for each in before}
        for former in self._event.former:
            if was.pop(former.match, None) is None:
                with suppress(NotFoundError):
                    self._retire(former)
        for former in was.values():
            with suppress(NotFoundError):
                self._strike(former, is_struck=False)
                self.amend(former.match, {"ended": former.ended})

    def _retire(self, former: FormerMatch) -> None:
        if former.fate == "deleted":
            matches.delete_match(self._ref(former.match), self._device_name)
        elif former.fate == "superseded":
            stored = self.stored(former.match)
            former.ended, result = stored.match.ended, stored.sheet.result
            # A match that its hands decide cannot be abandoned, so the deciding ones are struck.
            if result and result.hand:
                hands = list(enumerate(stored.match.hands, 1))[result.hand - 1 :]
                former.struck = [number for number, hand in hands if not hand.void]
            self._strike(former, is_struck=True)
            self.amend(former.match, {"ended": "abandoned"})

    def _strike(self, former: FormerMatch, *, is_struck: bool) -> None:
        hands = self.stored(former.match).document["hands"]
        for number in sorted(former.struck, reverse=is_struck):
            for was in hands[number - 1 : number]:
                self._change(former.match, hand=number, was=was, now=was | {"void": is_struck})

    def _change(self, match_id: str, **change: Any) -> None:
        sent = parse_change(change | {"id": codes.new_secret()})
        matches.change_match(self._ref(match_id), sent, self._device_name)

    def _ref(self, match_id: str) -> matches.MatchRef:
        """Locked, so that a phone cannot change it between a reading here and the writing."""
        ref = matches.find_match([self._club_id], match_id)
        matches.lock_records(MatchRecord.id == ref.id)
        return ref

    def _past_date(self, game: Game) -> str | None:
        """A league's result may be typed in days after its round."""
        dates = self._event.stages[game.stage].dates[game.round - 1 : game.round]
        days = (each.partition("T")[0] for each in dates)
        return next((day for day in days if "" < day < now().date().isoformat()), None)

"""Which games are holding the room up, and why."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from statistics import median_low

from scorekeeper.pairing.facts import Event, Game
from scorekeeper.pairing.running.rounds import round_of, rules_of
from scorekeeper.scoring.match import Clock
from scorekeeper.scoring.words import plural
from scorekeeper.services.events.reports import Live
from scorekeeper.web.events.listing.fixtures import date_of

QUIET_AFTER = 10 * 60
HANDS_BEHIND = 4


def seconds_spent(clock: Clock | None, now: int) -> int:
    return clock.spent + max(0, now - (clock.since or now)) if clock else 0


def late_games(event: Event, live: Mapping[str, Live], now: int, today: date) -> dict[str, str]:
    """The reason for each, by game."""
    games = [game for game in event.games_of(event.current) if not game.bye]
    seated = [game for game in games if game.table and not game.is_over]
    drawn = Counter(game.round for game in games)
    done = Counter(game.round for game in games if game.is_over)
    # With paper slips no table enters anything, and that is no news.
    has_phones = any(each.hands for each in live.values()) or any(
        game.result and game.result.how == "played" for game in games
    )

    def reason(game: Game) -> str | None:
        clock = round_of(event, game.stage, game.round).clock
        minutes, day = (
            rules_of(event, game)["end"]["minutes"],
            date_of(event, game.stage, game.round),
        )
        score = live.get(game.id) if game.started else None
        if minutes and seconds_spent(clock, now) >= 60 * minutes:
            return "Past the round’s clock"
        if clock and not clock.since:
            return None
        if score and (quiet := now - int(score.updated_at.timestamp())) >= QUIET_AFTER:
            return f"Quiet for {_span(quiet)}"
        if score:
            rivals = (each.id for each in seated if each.round == game.round and each is not game)
            hands = [live[each].hands for each in rivals if each in live]
            if len(hands) > 1 and (behind := median_low(hands) - score.hands) >= HANDS_BEHIND:
                return f"{plural(behind, 'hand')} behind the others"
        elif day:
            return "Past its date" if day[:10] < today.isoformat() else None
        if (waited := now - (game.seated_at or now)) < QUIET_AFTER:
            return None
        if has_phones and not score:
            return f"Nothing entered in {_span(waited)}"
        is_queue = event.stages[game.stage].format == "rise_and_fly"
        if not is_queue and 4 * done[game.round] >= 3 * drawn[game.round]:
            return f"{done[game.round]} of the round’s {drawn[game.round]} games are done"
        return None

    return {game.id: why for game in seated if (why := reason(game))}


def _span(seconds: int) -> str:
    if seconds < 2 * 3600:
        return f"{seconds // 60} min"
    return plural(seconds // 3600, "hour") if seconds < 2 * 86400 else f"{seconds // 86400} days"

"""From the JSON of a match file to a checked Match."""

from datetime import UTC, datetime, time

from scorekeeper.scoring import limits
from scorekeeper.scoring.check import check_hands
from scorekeeper.scoring.errors import IllegalError, MalformedError
from scorekeeper.scoring.match import FORMAT, Cell, Entry, Hand, Match, Start
from scorekeeper.scoring.model import shown, validate
from scorekeeper.scoring.names import is_placeholder, placeholder
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules.presets import parse_rules
from scorekeeper.scoring.words import plural

# The time of a day that is given without one. Midnight would be the night before for most.
EVENING = time(18, tzinfo=UTC)


def parse_match(data: object) -> Match:
    """Read a match file's JSON, or raise a ScoringError that names the hand and the cause."""
    if not isinstance(data, dict):
        raise MalformedError(f"a match must be an object in {{ }}, not {shown(data)}.")
    version = data.get("format", FORMAT)
    if type(version) is not int or version != FORMAT:
        raise MalformedError(
            f"this match is in format {shown(version)}, and this version of Scorekeeper reads "
            f"format {FORMAT}.",
            path=("format",),
        )
    # A null says the same as leaving a key out, but an unknown key is still refused.
    given = {k: v for k, v in data.items() if v is not None or k not in Match.model_fields}
    rules = parse_rules(given.get("rules", "standard"))
    match = validate(Match, given | {"rules": rules, "hands": ()}, "the match")
    match = match.model_copy(
        update={
            "players": _players(match),
            "teams": _teams(match),
            "start": _start(match),
            "played_at": _moment(match.played_at),
            "hands": _hands(given.get("hands", []), rules),
        }
    )
    if (side := match.given_up_by or match.awarded_to or 0) >= rules.table.sides:
        cause = f"there is no side {side}; the sides are 0 to {rules.table.sides - 1}."
        raise IllegalError(cause, path=("ended",), code="no_such_side")
    check_hands(match)
    return match


def parse_hand(data: object, rules: Rules, number: int) -> Hand:
    """Read one hand's shape, spelling a nil as "nil" and a lone player's entry without a list."""
    hand = validate(Hand, data, "the hand", hand=number)

    def unwrapped(entry: Entry) -> Entry:
        alone = rules.table.side_size == 1 and isinstance(entry, tuple) and len(entry) == 1
        return entry[0] if alone and isinstance(entry, tuple) else entry

    def spelt(cell: Cell) -> Cell:
        return "nil" if cell == 0 and rules.zero_is_nil else cell

    def bid(entry: Entry) -> Entry:
        return tuple(map(spelt, entry)) if isinstance(entry, tuple) else spelt(entry)

    return hand.model_copy(
        update={
            "bids": hand.bids and tuple(bid(unwrapped(entry)) for entry in hand.bids),
            "tricks": hand.tricks and tuple(map(unwrapped, hand.tricks)),
        }
    )


def _hands(data: object, rules: Rules) -> tuple[Hand, ...]:
    if not isinstance(data, list | tuple):
        raise MalformedError(f'"hands" must be a list, not {shown(data)}.', path=("hands",))
    if len(data) > limits.HANDS:
        raise MalformedError(f"a match can have at most {limits.HANDS:,} hands.", path=("hands",))
    return tuple(parse_hand(hand, rules, number) for number, hand in enumerate(data, 1))


def _require_length(key: str, given: int, needed: int, of: str) -> None:
    if given not in (0, needed):
        cause = f'these rules are for {needed} {of}, but "{key}" lists {given}.'
        raise IllegalError(cause, path=(key,), code="wrong_entry_count")


def _players(match: Match) -> tuple[str, ...]:
    count = match.rules.table.players
    _require_length("players", len(match.players), count, "players")
    return tuple(
        name if name and not is_placeholder(name) else placeholder(seat)
        for seat, name in enumerate(match.players or [""] * count)
    )


def _teams(match: Match) -> tuple[str, ...]:
    _require_length("teams", len(match.teams), match.rules.table.sides, "sides")
    return match.teams if any(match.teams) else ()


def _start(match: Match) -> tuple[Start, ...]:
    sides, limit = match.rules.table.sides, match.rules.bags.limit
    _require_length("start", len(match.start), sides, "sides")
    for side, start in enumerate(match.start):
        if limit is not None and start.bags >= limit:
            most = plural(limit, match.rules.words.bag)
            cause = f"a side must start with fewer than {most}, not {start.bags}."
            raise IllegalError(cause, path=("start", side, "bags"), code="start_bags_over_limit")
    return match.start or (Start(),) * sides


def _moment(text: str | None) -> str | None:
    """A time in UTC, to the second. One with no zone is taken as UTC."""
    if text is None:
        return None
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = None
    if moment is None or not 1900 <= moment.year <= 2999:
        cause = f'"played_at" must be a time such as 2026-12-18T19:30:00Z, not {shown(text)}.'
        raise MalformedError(cause, path=("played_at",))
    is_day_alone = len(text) <= len("2026-12-18")
    return write_moment(datetime.combine(moment, EVENING) if is_day_alone else moment)


def write_moment(moment: datetime) -> str:
    aware = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return aware.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

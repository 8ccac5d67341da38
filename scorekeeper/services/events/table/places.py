"""Which games and matches belong to a table, and which of them its link may still score."""

from scorekeeper.pairing.facts import Event, FormerMatch, Game


def game_of(event: Event, match_id: str) -> Game | None:
    return next((game for game in event.games if game.match == match_id), None)


def former_of(event: Event, match_id: str) -> FormerMatch | None:
    return next((each for each in event.former if each.match == match_id), None)


def game_at(event: Event, table: int | None) -> Game | None:
    """The one that is seated there now."""
    seated = (game for game in event.games if game.table and not game.is_over)
    return next((game for game in seated if game.table == table), None)


def last_game_at(event: Event, table: int | None) -> Game | None:
    """The latest to be finished there."""
    done = [game for game in event.games if game.table and game.table == table and game.result]
    return max(reversed(done), key=lambda game: game.seated_at or 0, default=None)


def was_at(event: Event, match_id: str, table: int) -> bool:
    """Whether a phone with that table's link could have opened the match."""
    if game := game_of(event, match_id):
        is_typed = game.result is not None and game.result.how == "typed"
        return not is_typed and table in (game.table, *game.moved_from)
    former = former_of(event, match_id)
    return former is not None and table in (former.table, *former.moved_from)


def is_open(event: Event, match_id: str, table: int) -> bool:
    """The game now at the table, or the last one there until the next starts."""
    game = game_of(event, match_id)
    if game is None or event.ended or not was_at(event, match_id, table):
        return False
    if game.table == table and not game.is_over:
        return True
    # A sheet that Undo reopens has no table while one of its players is at another.
    is_reopened = game.state == "playing" and not game.table and game.moved_from[-1] == table
    following = game_at(event, table)
    is_last = is_reopened or last_game_at(event, table) is game
    return is_last and not (following and following.started)

"""Invisible characters no longer tell names apart.

Players whom only those told apart are numbered, as "Ann 2", for the club to merge or rename.
One whose whole name was invisible leaves unnamed seats.
"""

import sqlalchemy as sa
from alembic import op

from scorekeeper.scoring import parse_match
from scorekeeper.scoring.names import clean_name, is_unnamed, name_key, tell_apart

revision = "0004"
down_revision = "0003"

players = sa.table("players", *map(sa.column, ("id", "club_id", "name", "name_key")))
seats = sa.table("seats", sa.column("player_id"))
matches = sa.table(
    "matches",
    *map(sa.column, ("id", "club_id", "revision", "derivation")),
    sa.column("document", sa.JSON),
    sa.column("summary", sa.JSON),
)


def upgrade() -> None:
    for club_id in op.get_bind().scalars(sa.text("SELECT id FROM clubs")).all():
        _respell_matches(club_id, _respell_players(club_id))


def _respell_players(club_id: int) -> dict[str, str]:
    run = op.get_bind().execute
    rows = run(players.select().where(players.c.club_id == club_id).order_by(players.c.id)).all()
    spellings = tell_apart(row.name for row in rows)
    for row in rows:
        name, this = spellings[row.name], players.c.id == row.id
        if is_unnamed(name):
            run(seats.delete().where(seats.c.player_id == row.id))
            run(players.delete().where(this))
        elif (name, name_key(name)) != (row.name, row.name_key):
            run(players.update().where(this).values(name=name, name_key=name_key(name)))
    return spellings


def _respell_matches(club_id: int, spellings: dict[str, str]) -> None:
    run = op.get_bind().execute
    listed = sa.select(matches.c.id, matches.c.summary).where(matches.c.club_id == club_id)
    for match_id, summary in run(listed).all():
        names = [spellings.get(name, name) for name in summary["players"]]
        if names == summary["players"] and all(clean_name(s) == s for s in summary["sides"]):
            continue
        this = matches.c.id == match_id
        document = run(sa.select(matches.c.document).where(this)).scalar_one()
        teams = list(map(clean_name, document.get("teams", ())))
        match = parse_match(document | {"players": names, "teams": teams})
        run(
            matches.update()
            .where(this)
            .values(
                document=match.to_json(),
                summary=summary | {"players": match.players, "sides": match.side_names},
                revision=matches.c.revision + 1,  # so that open phones fetch it
                derivation=0,  # so that its statistics are counted afresh
            )
        )

"""Hiding what an import has staged from every query.

A club, player, match or event is staged while a ``staged_*`` table lists it. Wherever SQLAlchemy
reads from one of those tables, or from one whose rows belong to a match or an event, it is given a
subquery that leaves the staged rows out. So no query has to remember, and revealing an import only
deletes from the lists. The target of an UPDATE or DELETE is not filtered: choose its rows with a
SELECT.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from sqlalchemy import Boolean, Table, bindparam
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

from scorekeeper.store.database import Base

_LISTED_AS = {
    "clubs": "club_id",
    "players": "player_id",
    "matches": "match_id",
    "events": "event_id",
}
_is_hiding = ContextVar("hides_staged", default=True)
# A parameter, since compiled statements are cached and shared by all threads.
_HIDING = bindparam("hides_staged", callable_=_is_hiding.get, type_=Boolean)


@contextmanager
def seeing_staged() -> Iterator[None]:
    token = _is_hiding.set(False)
    try:
        yield
    finally:
        _is_hiding.reset(token)


def _hidden_by(table: Table) -> list[tuple[str, str]]:
    """Each table whose staged rows hide this one's, and this one's column that names them."""
    if table.metadata is not Base.metadata or table.name.startswith("staged_"):
        return []
    if table.name in _LISTED_AS:
        return [(table.name, "id")]
    owners = sorted((key.column.table.name, key.parent.name) for key in table.foreign_keys)
    return [each for each in owners if each[0] in ("matches", "events")]


@compiles(Table)
def _without_staged(table: Table, compiler: SQLCompiler, **how: Any) -> str:
    written: str = compiler.visit_table(table, **how)  # type: ignore[no-untyped-call]
    if not how.get("asfrom") or how.get("iscrud") or not (hidden_by := _hidden_by(table)):
        return written
    name = table.name
    unlisted = " AND ".join(
        f"NOT EXISTS (SELECT 1 FROM staged_{owner} AS staged "
        f"WHERE staged.{_LISTED_AS[owner]} = {name}.{column} AND {compiler.process(_HIDING)})"
        for owner, column in hidden_by
    )
    shown = f"(SELECT * FROM {name} WHERE {unlisted})"
    alias = how.get("enclosing_alias")
    return shown if alias is not None and alias.element is table else f"{shown} AS {name}"

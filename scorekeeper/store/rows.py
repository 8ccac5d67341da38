"""Copying every row from one database to another, for PostgreSQL's backups."""

from sqlalchemy import Connection, Table, bindparam, func, select

from scorekeeper.store.models import MatchRecord, seeing_staged

_TABLES = MatchRecord.metadata.sorted_tables
_MATCHES = MatchRecord.metadata.tables["matches"]
_BATCH = 500


@seeing_staged()
def replace_rows(source: Connection, target: Connection) -> None:
    """Inside a transaction on each. Both must have this release's schema."""
    for table in reversed(_TABLES):
        target.execute(table.delete())
    for table in _TABLES:
        # A rematch can have a lower id than the match that it follows, so those links come last.
        columns = [column for column in table.c if column is not _MATCHES.c.rematch_of_id]
        rows = source.execute(select(*columns).execution_options(yield_per=_BATCH))
        for batch in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
        if target.dialect.name == "postgresql":
            _number_on(target, table)
    _link_rematches(source, target)


def _link_rematches(source: Connection, target: Connection) -> None:
    match, follows = _MATCHES.c.id, _MATCHES.c.rematch_of_id
    links = source.execute(select(match, follows).where(follows.is_not(None))).all()
    if links:
        link = _MATCHES.update().where(match == bindparam("later"))
        target.execute(link, [{"later": one, "rematch_of_id": other} for one, other in links])


def _number_on(target: Connection, table: Table) -> None:
    """PostgreSQL's counters ignore ids that it is handed. They only ever go up here."""
    if (column := table.autoincrement_column) is not None:
        counter = func.pg_get_serial_sequence(table.name, column.name)
        highest = select(func.max(column)).scalar_subquery()
        target.execute(select(func.setval(counter, func.greatest(highest, func.nextval(counter)))))

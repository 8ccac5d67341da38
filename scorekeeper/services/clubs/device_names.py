"""No two devices in a club share a name, because the log knows them by nothing else."""

from collections.abc import Collection
from itertools import count

from sqlalchemy import ColumnElement, select, update

from scorekeeper.scoring import limits
from scorekeeper.scoring.names import name_key
from scorekeeper.store.database import db
from scorekeeper.store.models import Device, LogEntry, MatchRecord, Membership


def device_names_in(
    club_ids: Collection[int], *, apart_from: int | None = None, outside: int | None = None
) -> set[str]:
    """The names in these clubs, less the device ``apart_from`` and those in club ``outside``."""
    members = select(Device.name).join(Membership).where(Membership.club_id.in_(club_ids))
    inside = select(Membership.device_id).filter_by(club_id=outside).correlate(None)
    return set(db.session.scalars(members.where(Device.id != apart_from, Device.id.not_in(inside))))


def names_in_logs(club_id: int) -> set[str]:
    logged = select(LogEntry.device_name).join(MatchRecord).where(MatchRecord.club_id == club_id)
    return set(db.session.scalars(logged.distinct()))


def distinct_name(name: str, taken: Collection[str]) -> str:
    """The name itself if it is free, else the first of "Name 2", "Name 3"… that is."""
    keys = set(map(name_key, taken))
    if name_key(name) not in keys:
        return name
    numbered = (f"{name[: limits.NAME - 1 - len(str(n))].rstrip()} {n}" for n in count(2))
    return next(each for each in numbered if name_key(each) not in keys)


def rename_device(device: Device, name: str) -> None:
    """Inside a transaction. The device's log entries follow, so a new name hides nothing."""
    if name == device.name:
        return
    for membership in db.session.scalars(select(Membership).filter_by(device_id=device.id)).all():
        relabel_log(membership.club_id, device.name, name, LogEntry.at >= membership.joined_at)
    device.name = name


def relabel_log(club_id: int, old: str, new: str, *only: ColumnElement[bool]) -> None:
    in_club = LogEntry.match_id.in_(select(MatchRecord.id).filter_by(club_id=club_id))
    db.session.execute(
        update(LogEntry).where(in_club, LogEntry.device_name == old, *only).values(device_name=new),
        execution_options={"synchronize_session": False},
    )

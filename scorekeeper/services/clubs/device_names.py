"""No two devices in a club share a name, because the log knows them by nothing else."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import count

from sqlalchemy import ColumnElement, Select, select, update

from scorekeeper.scoring import limits
from scorekeeper.scoring.names import name_key
from scorekeeper.services.clubs import chores
from scorekeeper.store.database import db
from scorekeeper.store.models import Chore, Device, LogEntry, MatchRecord, Membership, now

_RELABELLING = "relabelling"
STEP = 20


def device_names_in(
    club_ids: Collection[int], *, apart_from: int | None = None, outside: int | None = None
) -> set[str]:
    """The names in these clubs, less the device ``apart_from`` and those in club ``outside``."""
    members = select(Device.name).join(Membership).where(Membership.club_id.in_(club_ids))
    inside = select(Membership.device_id).filter_by(club_id=outside).correlate(None)
    return set(db.session.scalars(members.where(Device.id != apart_from, Device.id.not_in(inside))))


def names_in_logs(club_id: int) -> set[str]:
    """This reads every log in the club, so ask before writing."""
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
        club_id, span = membership.club_id, (membership.joined_at, now())
        latest = db.session.scalars(_newest_first(club_id).limit(STEP + 1)).all()
        # Names can pass from one device to another, so relabellings must keep their order.
        if db.session.scalar(chores.chores_in([club_id]).limit(1)) or len(latest) > STEP:
            facts = {"old": device.name, "new": name, "span": [at.isoformat() for at in span]}
            chores.add_chore(_RELABELLING, club_id, facts)
        else:
            relabel_log(latest, device.name, name, LogEntry.at >= membership.joined_at)
    device.name = name


def relabel_log(match_ids: Sequence[int], old: str, new: str, *only: ColumnElement[bool]) -> None:
    chosen = LogEntry.match_id.in_(match_ids), LogEntry.device_name == old, *only
    db.session.connection().execute(update(LogEntry).where(*chosen).values(device_name=new))


def _newest_first(club_id: int) -> Select[int]:
    in_club = select(MatchRecord.id).filter_by(club_id=club_id)
    return in_club.order_by(MatchRecord.played_at.desc())


def _finish(chore: Chore) -> None:
    old, new = chore.facts["old"], chore.facts["new"]
    joined, renamed = map(datetime.fromisoformat, chore.facts["span"])
    span = LogEntry.at.between(joined, renamed)
    logged = select(LogEntry.id).filter_by(match_id=MatchRecord.id, device_name=old).where(span)
    ids = db.session.scalars(_newest_first(chore.club_id).where(logged.exists())).all()
    steps = chores.reported("Renaming a device in each match", ids, STEP)
    chores.take_steps(chore, steps, lambda step: relabel_log(step, old, new, span))
    with chores.ending(chore):
        pass


chores.finishers[_RELABELLING] = _finish

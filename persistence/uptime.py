"""A count of seconds that stands still through every outage, and goes on after a restart."""

from sqlalchemy import Connection, select

from persistence.tables import uptime

_READ = select(uptime.c.seconds, uptime.c.counted_until)
_READ_UNLESS_LOCKED = _READ.with_for_update(skip_locked=True)  # a frozen node may hold it
_WRITE = uptime.update()


def count(connection: Connection, now: float, resumed_at: float) -> float:
    """Adds the steady time since the last count or the last outage, and gives the total."""
    ours = connection.execute(_READ_UNLESS_LOCKED).first()
    seconds, counted_until = ours or connection.execute(_READ).one()
    total: float = seconds + max(now - max(counted_until, resumed_at), 0)
    if ours:
        connection.execute(_WRITE, {"seconds": total, "counted_until": now})
    return total

"""The nodes' heartbeats, which say until when all of them are known to have been up."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from persistence.tables import matches, nodes

SILENCE_SECONDS = 5  # after which a node counts as gone
_DUE_AT_ONCE = 500


class DueClock(NamedTuple):
    room_id: str
    due_at: float


class ClusterStatus(NamedTuple):
    now: float
    resumed_at: float  # the end of the last outage, on any node
    all_up_until: float  # every node has reached the database since
    registered: bool  # this node had no row, so nothing that it published is left
    clocks_running: bool
    due: list[DueClock]


_BEAT = nodes.update().where(nodes.c.id == bindparam("node"))
_SILENT = select(nodes.c.id).where(nodes.c.seen_at < bindparam("before"))
_REMOVE_SILENT = nodes.delete().where(nodes.c.id.in_(_SILENT.with_for_update(skip_locked=True)))
_SUMMARY = select(
    func.max(nodes.c.resumed_at),
    func.min(nodes.c.seen_at),
    select(func.min(matches.c.clock_due_at))
    .where(matches.c.clock_due_at.is_not(None))
    .scalar_subquery(),
)


def beat(connection: Connection, node_id: str, now: float, after_outage: bool) -> ClusterStatus:
    """A node that comes or goes counts as an outage: its players had to reconnect."""
    registered = not connection.execute(_BEAT, {"node": node_id, "seen_at": now}).rowcount
    if registered:
        connection.execute(nodes.insert().values(id=node_id, seen_at=now, resumed_at=now))
    gone = connection.execute(_REMOVE_SILENT, {"before": now - SILENCE_SECONDS}).rowcount
    if gone or after_outage:
        connection.execute(_BEAT, {"node": node_id, "resumed_at": now})
    resumed_at, all_up_until, first_due = connection.execute(_SUMMARY).one()
    running = first_due is not None
    any_due = running and first_due <= all_up_until
    due = _due(connection, resumed_at, all_up_until) if any_due else []
    return ClusterStatus(now, resumed_at, all_up_until, registered, running, due)


def leave(connection: Connection, node_id: str) -> None:
    """The next beat of any node removes this one, and so restarts the clocks."""
    connection.execute(_BEAT, {"node": node_id, "seen_at": 0})


def clear(connection: Connection) -> None:
    connection.execute(nodes.delete())


def _due(connection: Connection, resumed_at: float, all_up_until: float) -> list[DueClock]:
    query = (
        select(matches.c.room_id, matches.c.clock_due_at)
        .where(matches.c.clock_due_at <= all_up_until)
        .where(matches.c.rules["turn_seconds"].as_integer() <= int(all_up_until - resumed_at))
        .order_by(matches.c.clock_due_at)
        .limit(_DUE_AT_ONCE)
    )
    return [DueClock(*row) for row in connection.execute(query)]

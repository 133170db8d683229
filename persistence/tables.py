"""The schema as the code sees it. Alembic builds it, and a test keeps the two alike.

`moves` is the truth. The other match tables repeat it as plain rows, written in the same
transaction. Times are seconds since 1970 on the database's clock, but for deadlines and heartbeats,
which are in the steady time of `nodes.py`.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()


def _match_id() -> Column[int]:
    reference = ForeignKey("matches.id", ondelete="CASCADE")
    return Column("match_id", BigInteger, reference, primary_key=True)


matches = Table(
    "matches",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("room_id", Text, nullable=False, unique=True),
    Column("created_at", Double, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("default_rules", Boolean, nullable=False),  # quick match offers only these
    Column("bot", Text),
    Column("public", Boolean, nullable=False),
    Column("rematch_of", BigInteger, unique=True),  # cleared by calling off, to allow a new offer
    Column("previous_room_id", Text),  # of the match that this is, or was to be, a rematch of
    Column("began_in_public", Boolean, nullable=False, server_default=false()),  # of a rematch
    Column("quick_match", Boolean, nullable=False, server_default=false()),
    Column("offered_by", Integer),  # a seat of the match before
    Column("reserved_for", Text),  # who alone may take seat 1
    Column("status", Text, nullable=False),  # waiting, playing or finished
    Column("winner", Integer),
    Column("clock_due_at", Double),
    Column("host_arrived", Boolean, nullable=False),
    Index("matches_by_status", "status", "created_at"),
    Index(
        "matches_by_clock",
        "clock_due_at",
        sqlite_where=text("clock_due_at IS NOT NULL"),
        postgresql_where=text("clock_due_at IS NOT NULL"),
    ),
)

players = Table(
    "players",
    metadata,
    _match_id(),
    Column("seat", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("lives", Integer, nullable=False),
    Column("token_hash", Text),  # a bot has none
    Column("earlier_wins", Integer, nullable=False),  # in the matches that this is a rematch of
)

hands = Table(
    "hands",
    metadata,
    _match_id(),
    Column("number", Integer, primary_key=True),
    Column("dealer", Integer, nullable=False),
    Column("cards_0", Text, nullable=False),
    Column("cards_1", Text, nullable=False),
    Column("value_0", Text, nullable=False),
    Column("value_1", Text, nullable=False),
    Column("loser", Integer),
)

# The primary key settles every race: two changes cannot both be a room's next version.
moves = Table(
    "moves",
    metadata,
    _match_id(),
    Column("version", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("move_id", Text),
    Column("made_at", Double, nullable=False),
    Column("events", Text, nullable=False),
    Column("clock_due_at", Double),  # the deadline that this change set
    Column("uptime", Double),  # as `uptime.seconds` then stood
)

# One row: for how long the site has been up, in all.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seconds", Double, nullable=False),
    Column("counted_until", Double, nullable=False),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
    Column("resumed_at", Double, nullable=False),  # the end of the last outage that it noticed
    Column("time_of_day", Double),  # of its last heartbeat
)

presence = Table(
    "presence",
    metadata,
    Column("match_id", BigInteger, primary_key=True),
    Column("node_id", Text, ForeignKey("nodes.id", ondelete="CASCADE"), primary_key=True),
    Column("seat_0", Boolean, nullable=False),
    Column("seat_1", Boolean, nullable=False),
    Column("spectators", Integer, nullable=False),
    Column("hosting", Boolean),  # seat 0 is there, and waits in the lobby
    Index("presence_of_hosts", "hosting"),
)

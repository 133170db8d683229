"""People with their devices and notifications, slow matches, ratings and tournaments."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    _extend_matches()
    _add_people()
    _add_their_matches()
    _add_notifications()
    _add_ratings()
    _add_tournaments()


def _extend_matches() -> None:
    for column in (
        sa.Column("invited", sa.Text),
        sa.Column("rated", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("tournament_id", sa.Text),
        sa.Column("no_show_seconds", sa.Double),
        _count("revision"),
        sa.Column("between_hands_since", sa.Double),
    ):
        op.add_column("matches", column)
    _index_those_with("between_hands_since", "matches", "matches_between_hands")


def _add_people() -> None:
    op.create_table(
        "people",
        sa.Column("id", sa.Text, primary_key=True),
        _required("name", sa.Text),
        _required("created_at", sa.Double),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        _belongs_to("person_id", "people.id", index=True),
        sa.Column("key_hash", sa.Text, nullable=False, unique=True),
        sa.Column("label", sa.Text),
        _required("added_at", sa.Double),
        _required("seen_at", sa.Double),
    )
    op.create_table(
        "link_codes",
        sa.Column("code_hash", sa.Text, primary_key=True),
        _belongs_to("person_id", "people.id", index=True),
        sa.Column("device_id", sa.Text, _cascade("devices.id"), index=True),
        sa.Column("expires_at", sa.Double),
    )


def _add_their_matches() -> None:
    op.create_table(
        "seat_tokens",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("match_id", sa.BigInteger, _cascade("matches.id"), nullable=False, index=True),
        _belongs_to("device_id", "devices.id", index=True),
    )
    op.create_table(
        "person_matches",
        *_a_seat(),
        _belongs_to("person_id", "people.id"),
        _required("state", sa.Text),
        _required("urgency", sa.Integer),
        _required("changed_at", sa.Double),
        sa.Column("news", sa.Text),
        sa.UniqueConstraint("person_id", "match_id"),
        sa.Index("person_matches_in_order", "person_id", "urgency", "changed_at", "match_id"),
    )
    _index_those_with("news", "person_matches", "person_matches_with_news")
    op.create_table(
        "rivals",
        _belongs_to("person_id", "people.id", primary_key=True),
        _belongs_to("opponent_id", "people.id", primary_key=True, index=True),
        *map(_count, ("wins", "losses", "rated_matches")),
        sa.Column("blocked", sa.Boolean, nullable=False, server_default=sa.false()),
        _required("met_at", sa.Double),
        sa.Index("rivals_in_order", "person_id", "met_at"),
    )


def _add_notifications() -> None:
    op.create_table(
        "subscriptions",
        _belongs_to("device_id", "devices.id", primary_key=True),
        sa.Column("endpoint", sa.Text, nullable=False, unique=True),
        *(_required(name, sa.Text) for name in ("p256dh", "auth", "language", "site")),
        _required("not_before", sa.Double),
    )
    op.create_table(
        "server_keys", sa.Column("purpose", sa.Text, primary_key=True), _required("pem", sa.Text)
    )


def _add_ratings() -> None:
    op.create_table(
        "ratings",
        _belongs_to("person_id", "people.id", primary_key=True),
        _required("mu", sa.Double),
        _required("sigma", sa.Double),
        *(_required(name, sa.Integer) for name in ("rating", "wins", "losses", "opponents")),
        _required("established", sa.Boolean),
        sa.Index("ratings_in_order", "established", "rating", "person_id"),
    )
    op.create_table(
        "rating_changes",
        *_a_seat(),
        _belongs_to("person_id", "people.id"),
        _required("number", sa.Integer),
        _required("made_at", sa.Double),
        _required("rating_before", sa.Integer),
        _required("rating_after", sa.Integer),
        sa.UniqueConstraint("person_id", "number"),
    )


def _add_tournaments() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        _required("name", sa.Text),
        sa.Column("organiser_id", sa.Text, nullable=False, index=True),
        _required("rounds", sa.Integer),
        _required("rules", sa.JSON),
        _required("created_at", sa.Double),
        _required("state", sa.Text),
        _required("round", sa.Integer),
        _required("joining_open", sa.Boolean),
        _required("version", sa.Integer),
        sa.Column("due_since", sa.Double),
    )
    _index_those_with("due_since", "tournaments", "tournaments_due")
    op.create_table(
        "entrants",
        _belongs_to("tournament_id", "tournaments.id", primary_key=True),
        sa.Column("person_id", sa.Text, primary_key=True, index=True),
        _required("number", sa.Integer),
        _required("status", sa.Text),
    )
    op.create_table(
        "pairings",
        _belongs_to("tournament_id", "tournaments.id", primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("table_number", sa.Integer, primary_key=True),
        _required("first_id", sa.Text),
        sa.Column("second_id", sa.Text),
        sa.Column("match_id", sa.BigInteger),
    )


def _required(name: str, kind: type[sa.types.TypeEngine[Any]]) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _count(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False, server_default="0")


def _cascade(key: str) -> sa.ForeignKey:
    return sa.ForeignKey(key, ondelete="CASCADE")


def _belongs_to(
    name: str, key: str, primary_key: bool = False, index: bool = False
) -> sa.Column[str]:
    return sa.Column(
        name, sa.Text, _cascade(key), nullable=False, primary_key=primary_key, index=index
    )


def _a_seat() -> tuple[sa.Column[int], sa.Column[int]]:
    match_id = sa.Column("match_id", sa.BigInteger, _cascade("matches.id"), primary_key=True)
    return match_id, sa.Column("seat", sa.Integer, primary_key=True)


def _index_those_with(column: str, table: str, name: str) -> None:
    has_one = sa.text(f"{column} IS NOT NULL")
    op.create_index(name, table, [column], sqlite_where=has_one, postgresql_where=has_one)

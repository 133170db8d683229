"""The site's uptime, where a room came from, and no clock before the first deal."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    uptime = op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("counted_until", sa.Double, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "seconds": 0, "counted_until": 0}])
    op.add_column("moves", sa.Column("uptime", sa.Double))
    op.add_column("matches", sa.Column("previous_room_id", sa.Text))
    for flag in ("began_in_public", "quick_match"):
        column = sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column("matches", column)
    _trace_rematches()
    _stop_clocks_before_the_deal()


def _trace_rematches() -> None:
    op.execute(
        """UPDATE matches SET previous_room_id = (
            SELECT room_id FROM matches AS earlier WHERE earlier.id = matches.rematch_of
        ) WHERE rematch_of IS NOT NULL"""
    )
    op.execute(
        """UPDATE matches SET began_in_public = true WHERE rematch_of IN (
            WITH RECURSIVE series (id) AS (
                SELECT id FROM matches WHERE public
                UNION SELECT later.id FROM matches AS later JOIN series ON rematch_of = series.id
            ) SELECT id FROM series
        )"""
    )


def _stop_clocks_before_the_deal() -> None:
    undealt = """SELECT id FROM matches WHERE clock_due_at IS NOT NULL AND NOT EXISTS (
        SELECT 1 FROM moves WHERE match_id = id AND events LIKE '%{"dealt"%'
    )"""
    op.execute(f"UPDATE moves SET clock_due_at = NULL WHERE match_id IN ({undealt})")
    op.execute(f"UPDATE matches SET clock_due_at = NULL WHERE id IN ({undealt})")

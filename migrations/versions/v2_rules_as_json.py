"""House rules as JSON, reserved seats, each change's deadline, and the lobby's hosts."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("matches", sa.Column("rules", sa.JSON))
    op.add_column("matches", sa.Column("default_rules", sa.Boolean))
    op.add_column("matches", sa.Column("reserved_for", sa.Text))
    op.add_column("moves", sa.Column("clock_due_at", sa.Double))
    op.add_column("nodes", sa.Column("time_of_day", sa.Double))
    op.add_column("presence", sa.Column("hosting", sa.Boolean))
    op.create_index("presence_of_hosts", "presence", ["hosting"])
    _gather_rules()
    op.execute(
        """UPDATE matches SET reserved_for = (
            SELECT token_hash FROM players
            WHERE match_id = matches.rematch_of AND seat = 1 - matches.offered_by
        ) WHERE rematch_of IS NOT NULL"""
    )
    op.execute(
        """UPDATE moves SET clock_due_at = (SELECT clock_due_at FROM matches WHERE id = match_id)
        WHERE (match_id, version) IN (
            SELECT id, (SELECT max(version) FROM moves WHERE match_id = id)
            FROM matches WHERE clock_due_at IS NOT NULL
        )"""
    )
    with op.batch_alter_table("matches") as matches:
        for name in ("lives", "knock", "dealer_looks", "turn_seconds"):
            matches.drop_column(name)
        matches.alter_column("rules", nullable=False)
        matches.alter_column("default_rules", nullable=False)


def _gather_rules() -> None:
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    as_object = "json_object" if on_sqlite else "json_build_object"
    looks = "json(CASE WHEN dealer_looks THEN 'true' ELSE 'false' END)"  # SQLite has no booleans
    op.execute(
        f"""UPDATE matches SET
        rules = {as_object}(
            'lives', lives, 'knock', knock,
            'dealer_looks', {looks if on_sqlite else "dealer_looks"}, 'turn_seconds', turn_seconds
        ),
        default_rules = (
            lives = 3 AND knock = 'last_turn' AND NOT dealer_looks AND turn_seconds IS NULL
        )"""
    )

"""Brings a database to this release's schema, or refuses it untouched."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

import migrations
from persistence.database import CannotOpen
from persistence.tables import metadata


def check(connection: Connection, may_share: bool) -> None:
    """`may_share` allows other programs' tables beside ours."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None:
        found = set(inspect(connection).get_table_names()) - {"alembic_version"}
        if foreign := found & set(metadata.tables) if may_share else found:
            names = ", ".join(sorted(foreign))
            raise CannotOpen(f"it holds another program's tables ({names}). Name an empty one")
        return
    known = ScriptDirectory.from_config(_config()).walk_revisions()
    if revision not in {script.revision for script in known}:
        raise CannotOpen(
            f"its schema version {revision} is from a newer release of Bussa, or from another "
            "program. Upgrade Bussa, or name another database"
        )


def revision_of(connection: Connection) -> str:
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None or not inspect(connection).has_table("moves"):
        raise CannotOpen("it holds no Bussa tables")
    return revision


def require_latest(connection: Connection) -> None:
    check(connection, may_share=True)
    if revision_of(connection) != latest_revision():
        raise CannotOpen("it is from an older release. Start the server once, to upgrade it")


def latest_revision() -> str | None:
    return ScriptDirectory.from_config(_config()).get_current_head()


def migrate(connection: Connection) -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def _config() -> Config:
    config = Config()
    folder = str(Path(migrations.__file__).parent)
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config

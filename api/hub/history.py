"""Reads a room's changes from the journal, and refuses a match whose rows are damaged."""

import logging
from collections.abc import Awaitable

from api.problems import DamagedMatch, NoSuchRoom
from persistence.histories import DamagedHistory
from persistence.journal import Journal
from persistence.records import Change, History

log = logging.getLogger("bussa")


class HistoryReader:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._reported: set[int] = set()

    async def page(self, match_id: int, after: int) -> History:
        return await self.checked(match_id, self._journal.read(match_id, after))

    async def checked(self, match_id: int, read: Awaitable[History]) -> History:
        try:
            return await read
        except DamagedHistory as damage:
            raise self.damaged(match_id, str(damage)) from None

    async def changes(self, match_id: int, after: int, last: int) -> list[Change]:
        changes: list[Change] = []
        while (read := after + len(changes)) < last:
            if not (more := (await self.page(match_id, read)).changes):
                raise NoSuchRoom
            changes += more
        return changes[: max(last - after, 0)]

    def damaged(self, match_id: int, cause: str) -> DamagedMatch:
        if match_id not in self._reported:
            self._reported.add(match_id)
            log.error("a stored match is damaged", extra={"match": match_id, "cause": cause})
        return DamagedMatch()

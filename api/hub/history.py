"""Reads a room's changes from the journal, and refuses a match whose rows are damaged."""

import asyncio
import logging
from collections.abc import Sequence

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
        try:
            return await self._journal.read(match_id, after)
        except DamagedHistory as damage:
            raise self.damaged(match_id, str(damage)) from None

    async def pages(self, wanted: Sequence[tuple[int, int]]) -> list[History | BaseException]:
        """For each match's id and version, what `page` would give or raise."""
        reads = (self._journal.read(*each) for each in wanted)
        pages = await asyncio.gather(*reads, return_exceptions=True)
        return [
            self.damaged(match_id, str(page)) if isinstance(page, DamagedHistory) else page
            for (match_id, _), page in zip(wanted, pages, strict=True)
        ]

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

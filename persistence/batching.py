"""Calls that arrive during one trip to the database share the next, so no timer is needed."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from persistence.database import DatabaseUnavailable

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batcher(Generic[Item, Result]):
    def __init__(
        self, run: Callable[[list[Item]], Awaitable[Sequence[Result]]], max_size: int
    ) -> None:
        """`run` gives one result for each item, in their order."""
        self.outages = 0
        self._run = run
        self._max_size = max_size
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[Result]:
        """The item is run even if its caller is cancelled."""
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((item, future))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return future

    async def _drain(self) -> None:
        while self._waiting:
            await asyncio.sleep(0)  # those whose frames have already arrived get to join
            batch, self._waiting = self._waiting[: self._max_size], self._waiting[self._max_size :]
            try:
                await self._settle(batch)
            except DatabaseUnavailable as error:
                # Those behind would only wait as long again for the same answer.
                self.outages += 1
                batch, self._waiting = batch + self._waiting, []
                for _, future in batch:
                    if not future.done():
                        future.set_exception(DatabaseUnavailable(*error.args))

    async def _settle(self, batch: list[tuple[Item, asyncio.Future[Result]]]) -> None:
        try:
            results = await self._run([item for item, _ in batch])
        except DatabaseUnavailable:
            raise
        except Exception as error:
            if half := len(batch) // 2:  # one item's fault must not fail the others
                await self._settle(batch[:half])
                await self._settle(batch[half:])
            elif not batch[0][1].done():
                batch[0][1].set_exception(error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                if not future.done():
                    future.set_result(result)

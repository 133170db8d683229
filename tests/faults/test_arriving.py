"""A race too narrow to hit from outside, so this node runs in the test's own process."""

import asyncio
import json

from api.app import running_app
from api.hub.subscriber import Subscriber
from api.server.settings import Settings
from persistence.opening import open_database
from tests.support.client import PATIENCE, mid_hand
from tests.support.loops import run


async def connect_while_another_node_moves(mover):
    database = await open_database(mover.server.database)
    async with asyncio.timeout(PATIENCE), running_app(database, Settings()) as app:
        hub = app.state.services.hub
        listening, noticed = asyncio.Event(), asyncio.Event()
        hub.on_listening = listening.set
        await listening.wait()
        room = await hub.rooms.get(mover.room_id)
        fetch, hear = database.fetch, hub.on_notification

        def hear_and_say_so(notification):
            hear(notification)
            if notification.startswith(mover.room_id):
                noticed.set()

        async def read_and_be_overtaken(query, argument):
            database.fetch = fetch
            stale = await fetch(query, argument)
            await asyncio.to_thread(mover.play, "knock")
            await noticed.wait()
            return stale

        database.fetch, hub.on_notification = read_and_be_overtaken, hear_and_say_so
        subscriber = Subscriber(None)
        await hub.subscribe(room, subscriber, after=None)
        versions = []
        while len(versions) < 2:
            frames = map(json.loads, await subscriber.take_frames())
            versions += [frame["view"]["version"] for frame in frames if frame["type"] == "update"]
    await database.close()
    return versions


def test_a_move_made_elsewhere_during_a_sockets_first_read_still_reaches_it(two_nodes):
    mover, _ = mid_hand(two_nodes[0])
    assert run(connect_while_another_node_moves(mover)) == [5, 6]

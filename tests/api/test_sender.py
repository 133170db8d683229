import asyncio

from api.hub.subscriber import Sender, Subscriber
from api.tasks import Tasks
from tests.support.client import PATIENCE
from tests.support.loops import run


async def push_past_stalled_and_broken_sockets():
    async def broken(_):
        raise OSError

    async def texts(socket, count):
        return [(await socket.get())["text"] for _ in range(count)]

    sender = Sender(Tasks())
    slow, slower, quick = asyncio.Queue(1), asyncio.Queue(1), asyncio.Queue()
    sends = (slow.put, broken, slower.put, quick.put)
    subscribers = [Subscriber(sender, send, seat=None) for send in sends]
    heard = []
    async with asyncio.timeout(PATIENCE):
        for frames in ("abc", "de"):
            for frame in frames:
                for subscriber in subscribers:
                    subscriber.push(frame)
            heard += await texts(quick, len(frames))
        return heard, await texts(slower, 5), await texts(slow, 5)


def test_stalled_sockets_hold_up_no_other_and_later_get_each_frame_once_in_order():
    assert run(push_past_stalled_and_broken_sockets()) == (list("abcde"),) * 3

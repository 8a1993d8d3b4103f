"""A slow line: a TCP proxy on loopback, which delays a WebSocket as it does any other bytes."""
import asyncio
import contextlib
import threading
import time

SEGMENT = 8192


class SlowLine:
    """All connections share its bandwidth, and each takes a round trip to open."""

    def __init__(self, port, megabits, round_trip):
        self.target, self.bytes_a_second, self.round_trip = port, megabits * 1e6 / 8, round_trip
        self.busy_until = {"up": 0, "down": 0}
        self.carried = {"up": 0, "down": 0}
        loop = asyncio.new_event_loop()
        server = loop.run_until_complete(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.port = server.sockets[0].getsockname()[1]
        threading.Thread(target=loop.run_forever, daemon=True).start()

    async def _connect(self, reader, writer):
        await asyncio.sleep(self.round_trip)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
        await asyncio.gather(self._carry(reader, far_writer, "up"), self._carry(far_reader, writer, "down"))

    async def _carry(self, reader, writer, way):
        under_way = asyncio.Queue()
        delivery = asyncio.create_task(self._deliver(under_way, writer))
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(SEGMENT):
                self.carried[way] += len(data)
                sent = max(self.busy_until[way], time.monotonic()) + len(data) / self.bytes_a_second
                self.busy_until[way] = sent
                under_way.put_nowait((sent + self.round_trip / 2, data))
        under_way.put_nowait(None)
        await delivery

    @staticmethod
    async def _deliver(under_way, writer):
        while segment := await under_way.get():
            await asyncio.sleep(segment[0] - time.monotonic())
            if not writer.is_closing():
                writer.write(segment[1])
        writer.close()

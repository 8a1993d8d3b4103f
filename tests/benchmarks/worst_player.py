"""The milliseconds that the worst player adds to the others' waiting, on `stanze serve` with its defaults.

Ten players elsewhere each give five cheap commands a second. Their times to an answer are taken with nobody
else there, and then while one player repeats one expensive thing as fast as the server takes it.

Usage: python3 tests/benchmarks/worst_player.py [SECONDS]
"""
import contextlib
import json
import os
import random
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "end_to_end"))

from programs import STORIES, Server, stanze  # noqa: E402
from raw_xmpp import RawClient  # noqa: E402

SECONDS = int(sys.argv[1]) if len(sys.argv) > 1 else 60
BYSTANDERS = 10
THINGS = 20000
FILE_BYTES = 15 * 2 ** 20


def chat(line):
    return f"<message to='play@world.localhost' type='chat'><body>{line}</body></message>"


def warehouse(path):
    things = {f"t{number}": {"name": f"crate {number}", "in": "store"} for number in range(THINGS)}
    rooms = {"yard": {"name": "Yard", "exits": {"north": "store"}}, "store": {"name": "Store"}}
    path.write_text(json.dumps({"format": 1, "title": "Warehouse", "start": "yard", "rooms": rooms,
                                "things": things}))
    return path


@contextlib.contextmanager
def serving(world, data, *options):
    server = Server(world, data, *options).wait_until_ready()
    try:
        yield server
    finally:
        server.process.terminate()
        server.process.wait()


def wait_as_bystander(client, probe, waits):
    """Times count from the planned moment, so that one long stall counts for all that it holds up."""
    line, answer = probe
    planned = time.monotonic()
    for _ in range(5 * SECONDS):
        planned += random.uniform(0.15, 0.25)
        time.sleep(max(0, planned - time.monotonic()))
        client.ask(chat(line), answer)
        waits.append(1000 * (time.monotonic() - planned))


def misbehave(client, lines, stop):
    """It keeps its queue full, and reads what comes without looking at it."""
    def discard():
        with contextlib.suppress(OSError):
            while os.read(client.socket.fileno(), 2 ** 20):
                pass
    client.socket.settimeout(None)
    threading.Thread(target=discard, daemon=True).start()
    while not stop.wait(0.1 * len(lines)):
        client.send("".join(map(chat, lines)))


def trial(name, world, data, probe, opening=(), lines=(), calm=None):
    with serving(world, data) as server:
        clients = [RawClient(server, f"p{number}@localhost") for number in range(BYSTANDERS)]
        for client in clients:
            # The opening may hold the probe's answer, which would then be taken for the next one.
            client.ask(chat("@endofopening hello"), "endofopening")
        stop, waits = threading.Event(), []
        worst = RawClient(server, "worst@localhost")
        worst.send("".join(map(chat, opening)))
        spoiler = threading.Thread(target=misbehave, args=(worst, lines, stop))
        threads = [threading.Thread(target=wait_as_bystander, args=(client, probe, waits))
                   for client in clients]
        for thread in threads:
            thread.start()
        time.sleep(1)
        if lines:
            spoiler.start()
        for thread in threads:
            thread.join()
        stop.set()
        if lines:
            spoiler.join()
        commands = int(server.status()["Commands carried out"]) - len(waits) - BYSTANDERS
    assert len(waits) == 5 * SECONDS * BYSTANDERS
    high = statistics.quantiles(waits, n=100)[98]
    added = "" if calm is None else f"{high - calm:8.1f}"
    median = statistics.median(waits)
    print(f"{name:<44}{commands:>6}{median:8.1f}{high:8.1f}{max(waits):8.1f}{added}", flush=True)
    return high


def add_accounts(server):
    for name in ["worst", *(f"p{number}" for number in range(BYSTANDERS))]:
        server.add_account(name)


def in_a_world(folder):
    world, data, probe = warehouse(folder / "world.json"), folder / "world", ("inventory", "carrying")
    with serving(world, data) as server:
        add_accounts(server)
    calm = trial("Nobody, in a world", world, data, probe)
    for name, lines in {"actions, among 20,000 things": ["actions"],
                        "50 times actions in a line": [". ".join(["actions"] * 50)],
                        "50 times look in a line": [". ".join(["look"] * 50)],
                        "take all, drop all": ["take all", "drop all"]}.items():
        trial(name, world, data, probe, ["north"], lines, calm)


def in_a_story(folder):
    """The worst player has a party with two saves, each of which holds another large file."""
    story, data, probe = STORIES / "tower.ulx", folder / "story", ("turns", "Turns:")
    with serving(story, data, "--max-rate", 0) as server:
        add_accounts(server)

        def as_worst(*arguments, lines=""):
            result = stanze(*arguments, "--jid", "worst@localhost", input="pw\n" + lines, timeout=600)
            assert result.returncode == 0, result.stderr

        as_worst("play", server.invitation, lines="@party new mine\n@party start\n" + "long\n" * 30)
        for save in "ab":
            (folder / "large.glkdata").write_bytes(random.randbytes(FILE_BYTES))
            as_worst("import", server.invitation, folder / "large.glkdata", "large.glkdata")
            as_worst("play", server.invitation, lines=f"@party save {save}\n")
    calm = trial("Nobody, in a story", story, data, probe)
    for name, lines in {"party load, of 15 MiB": ["@party load a", "@party load b"],
                        "party save, of 15 MiB": ["@party save c"],
                        "party transcript, of 8 MiB": ["@party transcript"],
                        "export, of 15 MiB": ["@export large.glkdata"],
                        "leaving and joining that party": ["@party leave", "@party join mine"]}.items():
        trial(name, story, data, probe, [], lines, calm)
    print(f"The story's database takes {(data / 'stanze.db').stat().st_size / 1e6:.0f} MB.")


if __name__ == "__main__":
    print(f"{'The worst player repeats':<44}{'Lines':>6}{'Median':>8}{'99th':>8}{'Most':>8}{'Added':>8}")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_DATA_HOME"] = scratch
        in_a_world(Path(scratch))
        in_a_story(Path(scratch))

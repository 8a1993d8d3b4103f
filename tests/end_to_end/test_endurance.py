"""Real processes under strain. STANZE_KILLS asks for a longer run of kills."""
import contextlib
import os
import random
import signal
import subprocess
import threading
import time
from pathlib import Path

import pytest

from programs import DEMO, QUAY, STANZE, Program, rings_in, stanze, wait_for
from raw_xmpp import RawClient


def request(json):
    return f"<message to='play@world.localhost'><stanze xmlns='urn:stanze:1'>{json}</stanze></message>"


def test_kills_under_load_lose_and_repeat_nothing(serve, play):
    chance = random.Random(1)
    server = serve("--max-rate", 100, world=QUAY)
    players = {name: play(server, name) for name in ("ada", "bo", "cy", "di", "eve", "fay")}
    rounds = int(os.environ.get("STANZE_KILLS", 8))
    rings_in_a_round = 130  # More than the rate lets through at once.
    for number in range(rounds):
        for player in players.values():
            player.type("ring bell\n" * (rings_in_a_round - 1) + "ring bell")
        wait_for(lambda: sum(rings_in(server.data).values()) > number * rings_in_a_round * len(players))
        time.sleep(chance.uniform(0, 0.2))
        if number % 2 == 0:
            told = {name: player.text.count("Dong.") for name, player in players.items()}
            server.kill()
            assert all(rings_in(server.data).get(name, 0) >= count for name, count in told.items())
            server = serve("--max-rate", 100, world=QUAY)
        else:
            os.kill(server.prosody_id(), signal.SIGKILL)
        for player in players.values():
            player.type(f"say Round {number} is over.")
        total = dict.fromkeys(players, (number + 1) * rings_in_a_round)
        wait_for(lambda: rings_in(server.data) == total, lambda: f"{rings_in(server.data)} is not {total}")
    for player in players.values():
        player.type("inventory")
        player.expect("You are carrying nothing.")
    assert rings_in(server.data) == total


@pytest.fixture
def small_disk(start, tmp_path):
    """A file system of 4 MiB that only its own process has mounted, and the way there."""
    (tmp_path / "disk").mkdir()
    if subprocess.run(["unshare", "-rm", "true"]).returncode != 0:
        pytest.skip("this machine allows no user namespaces")
    holder = start(Program("unshare", "-rm", "sh", "-c",
                           'mount -t tmpfs -o size=4m x "$0" && echo made && cat', tmp_path / "disk"))
    holder.expect("made")
    return holder.process.pid


def test_a_full_disk_is_reported_and_outlived(small_disk, start, play, tmp_path):
    inside = ["nsenter", "--preserve-credentials", "-U", "-m", "-t", str(small_disk), STANZE]
    data = tmp_path / "disk/data"
    server = start(Program(*inside, "serve", QUAY, "--data", data))
    server.expect("or write to")
    server.invitation = server.text.split("ready ")[1].split()[0]
    ada = play(server, "Ada")
    ballast = Path(f"/proc/{small_disk}/root{tmp_path}/disk/ballast")
    with pytest.raises(OSError, match="No space"):
        ballast.write_bytes(bytes(5 << 20))

    ada.type("take lamp")
    ada.expect("The server could not save that, so it did not happen.")
    server.expect("database or disk is full")
    status = subprocess.run([*inside, "status", "--data", data], capture_output=True, text=True)
    assert status.returncode == 1 and "The game cannot be saved" in status.stdout

    ballast.unlink()
    ada.type("take lamp")
    ada.expect("You take the lamp.")
    server.expect("The game is being saved again.")


def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(serve, play, start):
    server = serve(world=DEMO)
    server.add_account("bo")
    ada, bo = play(server, "Ada"), start(RawClient(server, "bo@localhost"))
    bo.ask(request('{"hello": {"client": "c"}}'), "welcome")
    catalogue = bo.ask(request('{"fetch": {}}'), r'"catalogue.*"costumes').group().replace("&quot;", '"')
    assets = [asset.split('"') for asset in catalogue.split('"hash":"')[1:]]
    largest = max(assets, key=lambda asset: int(asset[3].strip(":},{]")))[0]

    def is_dropped():
        with contextlib.suppress(OSError):
            bo.send(request(f'{{"fetch": {{"hash": "{largest}"}}}}') * 10)
        ada.type("inventory")
        ada.expect("You are carrying")
        return "bo leaves the game." in ada.text
    wait_for(is_dropped)
    assert "has stopped reading" in (server.data / "prosody/prosody.log").read_text()


def test_a_flood_stays_in_its_own_sockets(serve, play, start):
    server = serve()
    server.add_account("eve")
    ada = play(server, "Ada")
    line = "<message to='play@world.localhost' type='chat'><body>inventory</body></message>"

    def flood(client):
        with contextlib.suppress(OSError):
            client.send(line * 200_000)
    began = time.monotonic()
    floods = [threading.Thread(target=flood, args=[start(RawClient(server, "eve@localhost"))], daemon=True)
              for _ in range(4)]
    for thread in floods:
        thread.start()
    wait_for(lambda: int(server.status()["Commands refused as too fast"]) > 500)
    for _ in range(5):
        ada.type("take scoop. drop scoop")
        ada.expect("You drop")
    received = int(server.status()["Stanzas received"])
    assert received * len(line) < 40 * 1024 * (time.monotonic() - began + 3)
    assert "Too fast" not in ada.text
    # A thread that outlived its socket would write to whatever got the same descriptor next.
    server.kill()
    for thread in floods:
        thread.join()


@pytest.mark.parametrize("trial", [["speech", "--rounds", 1], ["arrivals"], ["commands", "--rounds", 1],
                                   ["players", "--every", 2, "--flood", 100], ["soak", "--every", 4]],
                         ids=lambda trial: trial[0])
def test_each_benchmark_runs_and_loses_nothing(trial):
    run = stanze("bench", *trial, "--players", 30, "--seconds", 1, timeout=200)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "not installed" not in run.stdout

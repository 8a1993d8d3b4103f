"""What 500 NPCs cost, each with its own XMPP session, and how soon they are back after Prosody is killed.

Usage: python3 tests/benchmarks/npcs.py [NPCS]
"""
import json
import os
import re
import signal
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "end_to_end"))

from programs import STANZE, Program, Server, stanze  # noqa: E402

HOUSEHOLD = 5
SECONDS = 120
PATIENCE = 180


def town(npcs):
    """Houses of three rooms, with five people who work, eat, sleep and chat in each."""
    rooms, things, people = {"square": {"name": "Square"}}, {}, {}
    for house in range(npcs // HOUSEHOLD):
        shop, hall, loft = (f"{room}{house}" for room in ("shop", "hall", "loft"))
        rooms |= {shop: {"name": "Shop", "exits": {"east": hall}},
                  hall: {"name": "Hall", "exits": {"west": shop, "up": loft}},
                  loft: {"name": "Loft", "exits": {"down": hall}}}
        for activity, room in {"work": shop, "eat": hall, "drum": hall, "sleep": loft, "read": loft}.items():
            things[f"{activity}{house}"] = {"name": activity, "in": room, "fixed": True, "offers": [activity]}
        for member in range(HOUSEHOLD):
            people[f"p{house}-{member}"] = {"name": f"P{house}-{member}", "in": hall, "mind": {
                "personality": {"extraversion": 40 * member - 80}, "territory": [shop, hall, loft],
                "jobs": {"trade": 50}, "shift": ("day", "night")[member % 2]}}
    activities = {"work": {"job": "trade", "do": [{"add": "goods"}]},
                  "eat": {"satisfies": {"food": 80}, "hours": 0.5},
                  "sleep": {"satisfies": {"rest": 100}, "hours": 7, "asleep": True},
                  "drum": {"qualities": ["lively"]}, "read": {"qualities": ["quiet"]}}
    return {"format": 1, "title": "Town", "start": "square", "rooms": rooms, "things": things,
            "characters": people, "jobs": {"trade": {"name": "trade"}},
            "shifts": {"day": {"name": "day", "hours": [6, 14]},
                       "night": {"name": "night", "hours": [14, 22]}},
            "activities": {name: {"name": name, "doing": name, "seats": HOUSEHOLD, **keys}
                           for name, keys in activities.items()}}


def cpu_seconds(process):
    fields = Path(f"/proc/{process}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(process):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[1]) * 1024 / 1e6


def states(server):
    return [json.loads(line) for line in stanze("minds", "--json", "--data", server.data).stdout.splitlines()]


def seconds_until_all_play(server):
    start = time.monotonic()
    while not all(state.get("pursuit", "(")[0] != "(" for state in states(server)):
        assert time.monotonic() - start < PATIENCE, "some NPCs never came"
        time.sleep(1)
    return time.monotonic() - start


def measure(server, npcs):
    print(f"all {npcs} have made their accounts and joined in {seconds_until_all_play(server):.0f} s")
    time.sleep(10)
    processes = {"serve, with the coordinator and every mind": server.process.pid,
                 "Prosody": server.prosody_id()}
    before = {name: cpu_seconds(process) for name, process in processes.items()}
    pursuits = [state["pursuit"] for state in states(server)]
    time.sleep(SECONDS)
    for name, process in processes.items():
        share = 100 * (cpu_seconds(process) - before[name]) / SECONDS
        print(f"{name}: {share:.1f}% of a core, {peak_megabytes(process):.0f} MB")
    print(f"{sum(old != new['pursuit'] for old, new in zip(pursuits, states(server)))} are at something else")
    os.kill(server.prosody_id(), signal.SIGKILL)
    time.sleep(1)
    print(f"all are back {1 + seconds_until_all_play(server):.0f} s after Prosody was killed")
    print(f"serve's peak: {peak_megabytes(server.process.pid):.0f} MB")


def main(npcs):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        world = Path(folder) / "town.json"
        world.write_text(json.dumps(town(npcs)))
        programs = [server := Server(world, Path(folder) / "data")]
        try:
            # The clock runs only while somebody plays.
            programs.append(Program(STANZE, "bot", server.wait_until_ready().invitation, "--as", "ada",
                                    "--exec", "sleep 900"))
            measure(server, npcs)
        finally:
            for program in programs:
                program.kill()


main(int(sys.argv[1]) if len(sys.argv) > 1 else 500)

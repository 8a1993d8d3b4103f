"""The real window, hosting the demo under Xvfb with sound on: its share of a core while nothing
moves, and its peak of memory after the walkthrough. Run with no arguments."""
import os
import re
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "end_to_end"))
from desktop import Desktop  # noqa: E402
from programs import DEMO  # noqa: E402

SECONDS = 20


def share_of_a_core(process):
    def seconds_used():
        fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    time.sleep(15)  # For the captions to go.
    before = seconds_used()
    time.sleep(SECONDS)
    return (seconds_used() - before) / SECONDS


def measure(desktop, window):
    window.expect("Invitation")
    time.sleep(3)
    for number, line in enumerate((DEMO / "walkthrough.txt").read_text().splitlines()):
        desktop.enter(f"choose {line}" if line.isdigit() else line)
        time.sleep(1.5)
        if place := {0: "At rest, in the lodge", 5: "With sparks flying, in the bakery"}.get(number):
            print(f"{place}: {share_of_a_core(window.process.pid):.1%} of a core", flush=True)
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{window.process.pid}/status").read_text())[1]
    print(f"Peak of resident memory: {int(peak) / 1024:.0f} MB")


with tempfile.TemporaryDirectory() as home:
    os.environ.update(XDG_DATA_HOME=home, XDG_CACHE_HOME=home, XDG_CONFIG_HOME=home)
    screen = Desktop()
    program = screen.open(DEMO)
    try:
        measure(screen, program)
    finally:
        program.kill()
        screen.kill()

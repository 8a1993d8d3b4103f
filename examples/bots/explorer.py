"""Maps a world or a story by trying everything once, and reports what broke on standard error.

stanze bot WORLD --solo --exec "python3 explorer.py"

It ends with status 1 if anything did.
"""
import json
import re
import sys
from collections import deque
from dataclasses import dataclass, field
from typing import Any

MOST_STEPS = 5000
MOVE = re.compile(r"go |(north|south)?(east|west)?$|(up|down|in|out)$")
UNHELPFUL = re.compile(r"(drop|put|close|lock|extinguish|take off|eat|drink|attack|choose|wait)\b|.*, ")
STORY_FAULT = re.compile(r"Programming error|Run-time problem", re.IGNORECASE)


@dataclass
class Room:
    name: str
    offered: list[str] = field(default_factory=list)
    tried: set[str] = field(default_factory=set)
    ways: dict[str, str] = field(default_factory=dict)
    exits: set[str] = field(default_factory=set)

    def untried(self) -> list[str]:
        """Moves come last."""
        fresh = [action for action in self.offered if action not in self.tried]
        return sorted(fresh, key=lambda action: bool(MOVE.match(action)))


class Explorer:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        self.done: set[str] = set()  # Once is enough for these, in whichever room.
        self.broken: list[str] = []
        self.here = ""
        self.last = ""
        self.unchecked: set[str] = set()  # Rooms that may have changed since it was there.

    def take_in(self, report: dict[str, Any]) -> None:
        view = report["view"]
        before, self.here = self.here, view["room"]["id"]
        room = self.rooms.setdefault(self.here, Room(view["room"].get("name", "(the opening)")))
        room.offered = [action for action in report["actions"]
                        if not UNHELPFUL.match(action) and action not in self.done]
        room.exits = {"go " + way["direction"] for way in view["room"].get("exits", [])}
        self.unchecked.discard(self.here)
        if before and MOVE.match(self.last):
            self.rooms[before].ways.pop(self.last, None)
            if before != self.here:
                self.rooms[before].ways[self.last] = self.here
        for event in report["events"]:
            if event["kind"] in ("refusal", "lost") or STORY_FAULT.search(event.get("text", "")):
                place = self.rooms[before or self.here].name
                self.broken.append(f"{place}: {self.last}: {event.get('text', '').strip()}")

    def routes(self, start: str) -> dict[str, str]:
        """The first move towards each room, the nearest first."""
        first = {start: ""}
        waiting = deque([start])
        while waiting:
            at = waiting.popleft()
            for move, to in self.rooms[at].ways.items():
                if to not in first:
                    first[to] = first[at] or move
                    waiting.append(to)
        return first

    def choose(self) -> str | None:
        room = self.rooms[self.here]
        if untried := room.untried():
            action = untried[0]
            if action.startswith(("examine", "inventory", "ask", "talk")):
                self.done.add(action)
            elif action not in room.tried and not MOVE.match(action) and action != "look":
                self.unchecked = set(self.rooms)
            if action != "space" and not action.startswith("@"):  # A story may want these again.
                room.tried.add(action)
            return action
        return next((move for to, move in self.routes(self.here).items()
                     if move and (self.rooms[to].untried() or to in self.unchecked)), None)

    def report(self) -> str:
        # A story's first room has another id until the server has learned to tell rooms apart.
        lasting = {room.name for key, room in self.rooms.items() if key.startswith("object ")}
        rooms = [room for key, room in self.rooms.items()
                 if not (key == "opening" or key.startswith("named ") and room.name in lasting)]
        lines = [f"{len(rooms)} rooms:"]
        for room in rooms:
            ways = [f"{move} to {self.rooms[to].name}" for move, to in room.ways.items()]
            ways += [f"{move} (never opened)" for move in sorted(room.exits - set(room.ways))]
            lines.append(f"  {room.name}: {', '.join(ways) or 'no way out was found'}")
        lines.append("Broken:" if self.broken else "Nothing broke.")
        return "\n".join(lines + [f"  {fault}" for fault in dict.fromkeys(self.broken)])


def main() -> int:
    explorer = Explorer()
    for step, line in enumerate(sys.stdin):
        report = json.loads(line)
        if step > 0 and not report["answers"]:
            continue
        explorer.take_in(report)
        action = explorer.choose()
        if action is None or step == MOST_STEPS:
            break
        explorer.last = action
        print(action, flush=True)
    print(explorer.report(), file=sys.stderr)
    return 1 if explorer.broken else 0


sys.exit(main())

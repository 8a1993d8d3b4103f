"""Takes whatever it can, and otherwise moves on. It has one answer for anybody who speaks to it.

stanze bot INVITE --as magpie --exec "python3 magpie.py"
"""
import json
import random
import sys

chance = random.Random(1)
for line in sys.stdin:
    report = json.loads(line)
    if any(event["kind"] in ("said", "whispered") and event.get("target") == report["view"]["self"]
           for event in report["events"]):
        print("say Mine! All mine!", flush=True)
        continue
    actions: list[str] = report["actions"]
    loot = [action for action in actions if action.startswith("take ")]
    ways = [action for action in actions if action.startswith("go ")]
    print(chance.choice(loot or ways or ["wait"]), flush=True)

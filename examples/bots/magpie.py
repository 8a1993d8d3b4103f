"""Takes whatever it can, and otherwise moves on.

stanze bot INVITE --as magpie --exec "python3 magpie.py"
"""
import json
import random
import sys

chance = random.Random(1)
for line in sys.stdin:
    actions: list[str] = json.loads(line)["actions"]
    loot = [action for action in actions if action.startswith("take ")]
    ways = [action for action in actions if action.startswith("go ")]
    print(chance.choice(loot or ways or ["wait"]), flush=True)

"""Programs as players: the examples, and programs that misbehave."""
import json
import shlex
import subprocess
import sys
from pathlib import Path

from programs import DEMO, MILL, ROOT, STANZE, STORIES, Program, stanze, wait_for

BOTS = ROOT / "examples/bots"
AIRSHIP = ROOT / "examples/airship"


def python(script):
    return f"{sys.executable} {shlex.quote(str(BOTS / script))}"


def solo(world, command, *options):
    return stanze("bot", world, "--solo", "--exec", command, *options)


def lines_read(folder, world, command, *options):
    assert solo(world, f"tee {folder}/read | {command}", *options).returncode == 0
    return [json.loads(line) for line in (folder / "read").read_text().splitlines()]


def test_a_program_plays_beside_a_person(serve, play, start):
    server = serve()
    ada = play(server, "Ada")
    start(Program(STANZE, "bot", server.invitation, "--as", "magpie", "--exec", python("magpie.py")))
    ada.expect("magpie arrives.")
    ada.expect("magpie takes the")
    ada.expect("magpie leaves")


def test_a_program_knows_when_it_is_spoken_to(serve, play, start, tmp_path):
    (tmp_path / "finder.py").write_text("""import json, sys
for report in map(json.loads, sys.stdin):
    for event in report["events"]:
        if event["kind"] == "said" and event.get("target") == report["view"]["self"]:
            print("say I heard:", event["words"], flush=True)
""")
    server = serve()
    ada = play(server, "Ada")
    start(Program(STANZE, "bot", server.invitation, "--as", "finder", "--exec",
                  f"{sys.executable} {tmp_path}/finder.py"))
    ada.expect("finder arrives.")
    for line, words in [("talk to finder", "finder?"), ("hi finder", "hi finder"),
                        ("finder, where is it?", "finder, where is it?"),
                        ("ask finder about bells", "finder, what can you tell me about bells?")]:
        ada.type(line)
        ada.expect("finder says: I heard: " + words)


def test_a_line_tells_what_happened_and_what_can_be_done(serve, play, start, tmp_path):
    server = serve()
    ada = play(server, "Ada")
    log = tmp_path / "read"
    start(Program(STANZE, "bot", server.invitation, "--as", "bo", "--exec", f"cat > {log}; :"))
    wait_for(lambda: log.exists() and log.read_text().endswith("\n"))
    first = json.loads(log.read_text().splitlines()[0])
    loot = next(action for action in first["actions"] if action.startswith("take "))
    ada.type(loot)
    wait_for(lambda: "Ada takes" in log.read_text() and log.read_text().endswith("\n"))
    last = json.loads(log.read_text().splitlines()[-1])
    assert "Ada takes" in last["text"] and last["events"][-1]["kind"] == "took"
    assert loot not in last["actions"]
    assert len(last["view"]["things"]) < len(first["view"]["things"])


def test_programs_that_misbehave_harm_only_themselves(serve, play, start):
    server = serve()
    ada = play(server, "Ada")
    bots = {name: start(Program(STANZE, "bot", server.invitation, "--as", name, "--exec", command))
            for name, command in {"babbler": "yes look", "flood": "cat /dev/urandom", "sloth": "sleep 600",
                                  "endless": "tr -d '\\n' < /dev/zero"}.items()}
    crash = stanze("bot", server.invitation, "--as", "crash", "--exec", "echo say Oops.; exit 7")
    assert (crash.returncode, crash.stderr) == (1, "The program ended with status 7.\n")
    ada.expect("crash says: Oops.")
    ada.expect("crash leaves the game.")
    wait_for(lambda: all(f"{name} arrives." in ada.text for name in bots))
    ada.type("say Still here.")
    ada.expect("You say: Still here.")
    for bot in bots.values():
        status = Path(f"/proc/{bot.process.pid}/status").read_text()
        assert "zombie" not in status


def test_lock_step_is_the_same_for_one_seed(tmp_path):
    def run(seed):
        return lines_read(tmp_path, AIRSHIP, python("magpie.py"), "--seed", seed, "--steps", 300)
    first = run(1)
    assert len(first) == 301 and [line["answers"] for line in first[:2]] == [False, True]
    assert any("says:" in line["text"] for line in first)
    assert first == run(1)
    assert first != run(2)


def test_in_lock_step_a_program_that_never_reads_is_told_so():
    refused = solo(MILL, "yes look")
    assert (refused.returncode, refused.stderr) == (1, "The program does not read its input.\n")


def test_the_explorer_maps_a_world_and_a_story(tmp_path):
    village = solo(DEMO, python("explorer.py"))
    assert "15 rooms:" in village.stderr and "go west to Bakery, go north to Porter's Lodge" in village.stderr
    assert "Nothing broke." in village.stderr and village.returncode == 0
    cave = solo(STORIES / "cave.z5", python("explorer.py"))
    assert cave.stderr.count("  Maze: ") == 2


def test_the_explorer_reports_what_broke(tmp_path):
    (tmp_path / "world.json").write_text(json.dumps({
        "format": 1, "title": "Trap", "start": "hall",
        "rooms": {"hall": {"name": "Hall", "exits": {"up": {"to": "hall", "if": [{"flag": "never"}]}}}},
        "things": {"lever": {"name": "lever", "in": "hall", "fixed": True}},
        "rules": [{"on": {"verb": "pull", "thing": "lever"}, "do": [{"lose": "The floor gives way."}]}]}))
    report = solo(tmp_path, python("explorer.py"))
    assert "go up (never opened)" in report.stderr
    assert "Hall: pull lever: The floor gives way." in report.stderr and report.returncode == 1


def test_a_bot_over_plain_xmpp(serve, play, start):
    server = serve()
    ada = play(server, "Ada")
    server.add_account("parrot")
    start(Program(sys.executable, BOTS / "parrot.py", "parrot@localhost", "127.0.0.1", server.port,
                  server.certificate)).type("pw")
    ada.expect("parrot arrives.")
    ada.type("say Pieces of eight!")
    ada.expect("* parrot squawks: Pieces of eight!")


def test_a_bot_built_against_the_installed_library(serve, play, start, tmp_path):
    prefix, build = tmp_path / "prefix", tmp_path / "build"
    for arguments in (["--install", Path(STANZE).parents[1], "--prefix", prefix, "--component", "library"],
                      ["-S", BOTS / "greeter", "-B", build, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}"],
                      ["--build", build]):
        subprocess.run(["cmake", *arguments], check=True)
    server = serve()
    ada = play(server, "Ada")
    greeter = start(Program(build / "greeter", server.invitation))
    ada.expect("greeter says: Ask me for a riddle.")
    play(server, "Bo").expect("greeter says: Welcome, Bo.")
    ada.type("say A riddle, please.")
    ada.expect("What has rooms but no walls?")
    ada.type("say A poem?")
    ada.expect("Just so.")
    ada.type("say Go home.")
    assert greeter.process.wait(timeout=20) == 0

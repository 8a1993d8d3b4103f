"""Parties and moderation on a real server, from every kind of client."""
import json
import re
import subprocess

from programs import DEMO, STANZE, STORIES, Program, stanze, wait_for


def enter(start, server, name, invitation=None):
    player = start(Program(STANZE, "play", invitation or server.invitation, "--as", name))
    player.expect("Welcome")
    return player


def mod(server, *words):
    return stanze("mod", *words, "--data", server.data)


def test_a_party_is_played_and_watched_and_outlives_a_crash(serve, start, chat, tmp_path):
    server = serve(lobby=True)
    ada, bo, cy = enter(start, server, "Ada"), chat(server, "bo"), chat(server, "cy")
    ada.type("party new crew")
    ada.expect("You are the host")
    bo.join("bo")
    bo.expect("# Lobby")
    bo.say("!party join crew")
    ada.expect("bo joins the party.")
    cy.tell("party watch crew")
    ada.expect("cy joins the party as a spectator.")
    ada.type("party start")
    bo.expect("# Yard")
    assert bo.occupants() == {"Ada", "bo"}
    ada.type("@bo Between us.")
    ada.type("take scoop")
    cy.expect("Ada> take scoop\nYou take the tin scoop.")
    assert "Between us" not in cy.text
    cy.tell("say Well taken!")
    bo.expect("<cy> Well taken!")

    server.kill()
    server = serve(lobby=True)
    ada.type("inventory")
    ada.expect("You are carrying: tin scoop.")
    page = tmp_path / "crew.html"
    assert stanze("transcript", server.invitation, page, "--as", "Ada").returncode == 0
    assert "<p>[party] cy says: Well taken!</p>" in page.read_text()
    assert "Ada> take scoop" in mod(server, "transcript", "crew").stdout


def test_a_party_has_minds_of_its_own_while_it_is_awake(serve, start):
    server = serve("--lobby", world=DEMO, lobby=True)

    def pursuits():
        lines = stanze("minds", "--json", "--party", "crew", "--data", server.data).stdout.splitlines()
        return [json.loads(line).get("pursuit", "(")[0] != "(" for line in lines]
    for lines in (["party new crew", "party start"], []):
        ada = enter(start, server, "Ada")
        for line in lines:
            ada.type(line)
        ada.expect("Village Green")
        wait_for(lambda: all(pursuits()))
        ada.kill()
        wait_for(lambda: not any(pursuits()))
    assert mod(server, "players", "all").stdout == "Players:\n  Ada (ada@localhost): away\n"


def test_a_book_club_votes(serve, start, chat):
    server = serve(world=STORIES / "tower.ulx")
    ada, bo = enter(start, server, "Ada"), chat(server, "bo")
    ada.type("@party new club")
    ada.expect("You are the host")
    bo.join("bo")
    bo.say("@party join club")
    ada.expect("bo joins the party")
    ada.type("@party keyboard vote")
    ada.type("@party start")
    bo.expect("Each line that you type is a vote.")
    ada.type("n")
    bo.expect("Ada votes (1 of 2")
    bo.say("!n")
    ada.expect("The vote is for: n\nMaze")
    bo.expect("# Maze")


def test_the_command_line_moderates(serve, start):
    server = serve()
    ada, bo = enter(start, server, "Ada"), enter(start, server, "Bo")
    assert mod(server, "rank", "ada", "moderator").returncode == 0
    ada.type("mod kick bo Enough.")
    bo.expect("A moderator has put you out: Enough.")
    assert bo.process.wait(timeout=20) == 1
    assert mod(server, "ban", "bo", "1h", "Still enough.").returncode == 0
    banned = stanze("play", server.invitation, "--as", "Bo")
    assert banned.returncode == 1 and "You are banned here until" in banned.stdout
    assert "Ada: kick Bo - Enough." in mod(server, "log").stdout
    assert (mod(server, "kick", "nobody-here").returncode, stanze("mod", "log").returncode) == (1, 2)


def test_invitations_run_out_and_are_revoked(serve, start):
    server = serve()
    brief, lasting = (mod(server, "invite", time).stdout.split()[-1] for time in ("1s", "1h"))
    enter(start, server, "Ada", lasting).kill()
    mod(server, "revoke", lasting)
    new = mod(server, "revoke", "main").stdout.split()[-1]
    wait_for(lambda: brief not in mod(server, "invitations").stdout)
    for word in (brief, lasting, server.invitation):
        assert "the invitation is not valid" in stanze("play", word, "--as", "Bo").stderr
    enter(start, server, "Ada", lasting)
    server.kill()
    server = serve()
    assert server.invitation == new
    enter(start, server, "Bo")


def test_nothing_is_left_of_an_erased_player(serve, start):
    server = serve()
    zed = enter(start, server, "Zebedee")
    for line in ("profile description Unmistakable.", "say Unmistakable.", "party new x", "party start",
                 "take scoop"):
        zed.type(line)
    zed.expect("You take")
    assert mod(server, "erase", "zebedee").returncode == 0

    def traces():
        return [file.name for file in server.data.rglob("*") if file.is_file()
                and re.search(b"(?i)zebedee|unmistakable", file.name.encode() + file.read_bytes())]
    wait_for(lambda: not traces(), traces)


def test_the_qr_code_holds_the_address(serve, tmp_path):
    server = serve()
    server.expect("as a QR code:\n")
    wait_for(lambda: server.text.count("█\n") == 17)
    rows = [["0" if cell in light else "1" for cell in line for _ in range(4)]
            for line in server.text.splitlines() if line.startswith("█")
            for light in ("█▀", "█▄") for _ in range(4)]
    image = tmp_path / "code.pbm"
    image.write_text(f"P1 {len(rows[0])} {len(rows)}\n" + "\n".join(" ".join(row) for row in rows) + "\n")
    read = subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", image], capture_output=True, text=True)
    assert read.stdout == "xmpp:game@world.localhost?join\n"

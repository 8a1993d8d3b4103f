"""A data folder that is damaged, has lost a part or lies open to other users."""
import contextlib
import os
import shutil
import signal
import sqlite3

import pytest

from programs import MILL, stanze, wait_for


def stop(server):
    server.process.terminate()
    server.process.wait()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def zero_a_page(database):
    with contextlib.closing(sqlite3.connect(database)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'saved_facts'")
        [(size,)] = connection.execute("PRAGMA page_size")
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


@pytest.mark.parametrize("harm, cause", [
    (lambda file: file.unlink(), "is missing"),
    (lambda file: file.write_bytes(b""), "is empty"),
    (lambda file: file.write_bytes(file.read_bytes()[:20000]), "is damaged"),
    (lambda file: file.write_bytes(bytes(file.stat().st_size)), "is damaged"),
    (zero_a_page, "is damaged")])
def test_a_used_folder_without_its_whole_database_is_refused(serve, harm, cause):
    server = serve()
    stop(server)
    database = server.data / "stanze.db"
    harm(database)
    before = contents(server.data)
    for command in ("serve", "doctor"):
        result = stanze(command, MILL, "--data", server.data)
        assert result.returncode == 1
        assert f"{database} {cause}" in result.stdout + result.stderr
        assert "stanze restore" in result.stdout + result.stderr
    assert contents(server.data) == before


def test_other_users_can_read_nothing_in_a_folder_that_existed(serve, play, tmp_path):
    def open_to_others():
        return [path.name for path in (tmp_path / "data").iterdir() if path.stat().st_mode & 0o077]

    (tmp_path / "data").mkdir(mode=0o755)
    server = serve(umask=0o022)
    play(server, "ada")
    assert (server.data / "stanze.db-wal").exists()
    assert open_to_others() == []
    server.kill()
    for path in server.data.iterdir():
        path.chmod(0o755)
    serve(umask=0o022)
    assert open_to_others() == []


def test_a_stranger_cannot_register_a_name_whose_account_was_lost(serve, play, chat, tmp_path, monkeypatch):
    server = serve()
    ada = play(server, "ada")
    ada.type("take scoop")
    ada.expect("You take")
    ada.kill()
    stop(server)
    shutil.rmtree(server.data / "prosody/store")
    server = serve()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "stranger"))
    result = stanze("play", server.invitation, "--as", "ada", input="inventory\n")
    assert result.returncode == 1
    assert "stanze account add ada" in result.stderr
    real = chat(server, "ada")
    real.tell("inventory")
    real.expect("tin scoop")


def test_an_erasure_waits_for_the_xmpp_server(serve, play):
    server = serve()
    play(server, "ada").kill()
    account = server.data / "prosody/store/accounts/ada.dat"
    os.kill(server.prosody_id(), signal.SIGSTOP)
    assert "is deleted" in stanze("mod", "erase", "ada", "--data", server.data).stdout
    server.kill()
    assert account.exists()
    serve()
    wait_for(lambda: not account.exists())
    files = list(server.data.glob("stanze.db*"))
    wait_for(lambda: not any(b"ada@localhost" in file.read_bytes() for file in files))

import shutil

import pytest

from author import Author
from browser import Browser
from chat_client import ChatClient
from desktop import Desktop
from programs import MILL, STANZE, Program, Server
from xmpp_servers import SampleProsody


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    for kind in ("DATA", "CACHE", "CONFIG"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / "xdg"))


@pytest.fixture(autouse=True)
def no_language_of_the_machine(monkeypatch):
    for name in ("LC_ALL", "LC_MESSAGES", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")


@pytest.fixture
def start():
    """Whatever is started through this is killed when the test ends."""
    started = []

    def keep(program):
        started.append(program)
        return program
    yield keep
    for program in reversed(started):
        program.kill()


@pytest.fixture
def serve(start, tmp_path):
    def launch(*options, world=MILL, data=tmp_path / "data", lobby=False, **process_options):
        options += () if lobby else ("--no-lobby",)
        return start(Server(world, data, *options, **process_options)).wait_until_ready()
    return launch


@pytest.fixture
def play(start):
    def join(server, name):
        player = start(Program(STANZE, "play", server.invitation, "--as", name))
        player.expect("Here:")
        return player
    return join


@pytest.fixture
def chat(start):
    def connect(server, name):
        server.add_account(name)
        return start(ChatClient(server, f"{name}@localhost"))
    return connect


@pytest.fixture
def edit(start, tmp_path):
    def open_editor(source=None, *options, size="1280x720"):
        if source:
            shutil.copytree(source, tmp_path / "game")
        return start(Author(start(Desktop(size)), tmp_path / "game", tmp_path / "landmarks", *options))
    return open_editor


@pytest.fixture
def prosody(start, tmp_path):
    return start(SampleProsody(tmp_path / "prosody"))


@pytest.fixture(scope="session")
def chromium():
    one = Browser()
    yield one
    one.kill()


@pytest.fixture
def browser(chromium):
    """The test fails if a page has logged an error."""
    yield chromium
    chromium.close_pages()

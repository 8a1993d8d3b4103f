"""Root, at work in a data folder that is another user's."""
import os
import pwd
import shutil
import tempfile
from pathlib import Path

import pytest

from programs import MILL, stanze

pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as two users")
NOBODY = pwd.getpwnam("nobody")


@pytest.fixture
def home():
    with tempfile.TemporaryDirectory() as folder:
        for path in (folder, shutil.copy(MILL, folder)):
            os.chown(path, NOBODY.pw_uid, NOBODY.pw_gid)
        yield Path(folder)


def owners_in(folder):
    return {path.lstat().st_uid for path in [folder, *folder.rglob("*")]}


def test_all_that_root_writes_is_the_owners(home, serve, play):
    data = home / "data"
    for action in ("add", "passwd"):
        assert stanze("account", action, "bo", "--data", data, input="pw\n").returncode == 0
    server = serve(world=home / "mill.json", data=data)
    play(server, "Ada").kill()
    assert stanze("backup", home / "backup", "--data", data).returncode == 0
    server.kill()
    assert stanze("restore", home / "backup", "--data", home / "restored").returncode == 0
    assert "belongs to the user nobody" in stanze("play", MILL, "--data", data).stderr
    assert owners_in(data) == owners_in(home / "restored") == {NOBODY.pw_uid}


def test_a_file_that_the_owner_cannot_use_is_named(home):
    stanze("account", "add", "bo", "--data", home / "data", input="pw\n")
    account = home / "data/prosody/store/accounts/bo.dat"
    os.chown(account, 0, 0)
    for command in ("serve", "doctor"):
        result = stanze(command, home / "mill.json", "--data", home / "data")
        assert result.returncode == 1 and "ready" not in result.stdout
        assert f"nobody cannot use {account}. " in result.stdout + result.stderr

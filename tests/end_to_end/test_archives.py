"""stanze pack, and archives as people and programs make them."""
import json
import stat
import zipfile

import pytest

from programs import DEMO, ROOT, STORIES, check, stanze

WORLD = (ROOT / "examples/starter/world.json").read_text()


def zipped(path, *members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members:
            archive.writestr(name, content)
    return path


def refusal(archive):
    result = stanze("play", archive, "--solo")
    assert result.returncode == 1
    assert json.loads(stanze("check", archive, "--json").stdout)["verdict"] == "invalid"
    return result.stderr


def test_every_command_opens_a_packed_world(tmp_path, serve, play):
    assert stanze("pack", DEMO, cwd=tmp_path).returncode == 0
    archive = tmp_path / "late-moon.stanze"
    with zipfile.ZipFile(archive) as packed:
        assert "sound/bell.ogg" in packed.namelist()
        assert all(packed.read(name) == (DEMO / name).read_bytes() for name in packed.namelist())
    assert check(archive) == check(DEMO)
    (tmp_path / "script").write_text("> west\n# Bakery\n...\n")
    assert stanze("test", archive, tmp_path / "script").returncode == 0
    assert "Village Green" in stanze("play", archive, "--solo").stdout
    assert stanze("pack", archive, tmp_path / "copy.stanze").returncode == 0
    server = serve(world=archive)
    assert "Village Green" in play(server, "ada").text
    assert "Warning" not in server.text


@pytest.mark.parametrize("members", [
    [("game/", ""), ("game/world.json", WORLD), ("__MACOSX/game/._world.json", "junk")],
    [("game\\world.json", "\ufeff" + WORLD.replace("\n", "\r\n"))],
    [("./world.json", WORLD), ("old/world.json", "{}")]])
def test_a_folder_zipped_by_hand_opens(tmp_path, members):
    assert "Garden" in stanze("play", zipped(tmp_path / "game.zip", *members), "--solo").stdout


@pytest.mark.parametrize("name",
                         ["../out.txt", "art/../../out.txt", "..\\out.txt", "/tmp/out.txt", "C:\\out.txt"])
def test_a_path_that_escapes_is_refused(tmp_path, name):
    archive = zipped(tmp_path / "a.stanze", ("world.json", WORLD), (name, "x"))
    assert "escape" in refusal(archive)
    assert "escape" in stanze("edit", archive).stderr
    assert not list(tmp_path.rglob("out.txt"))


def test_a_link_is_refused(tmp_path):
    link = zipfile.ZipInfo("art")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "symbolic link" in refusal(zipped(tmp_path / "a.stanze", ("world.json", WORLD), (link, "..")))


@pytest.mark.parametrize("claimed, cause", [(2**31, "limit of 1024 MiB"), (10, "refused")])
def test_the_size_that_it_claims_is_limited_and_not_believed(tmp_path, claimed, cause):
    with zipfile.ZipFile(tmp_path / "a.stanze", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("world.json", WORLD)
        archive.writestr("zeros", bytes(5_000_000))
        archive.getinfo("zeros").file_size = claimed
    assert cause in refusal(tmp_path / "a.stanze")


def test_too_many_files_are_refused(tmp_path):
    members = [(str(number), "") for number in range(20_000)]
    assert "20000 files" in refusal(zipped(tmp_path / "a.stanze", ("world.json", WORLD), *members))


def test_a_damaged_or_empty_archive_says_so(tmp_path):
    archive = zipped(tmp_path / "a.stanze", ("world.json", WORLD))
    archive.write_bytes(archive.read_bytes()[:-30])
    assert "cut short" in refusal(archive)
    assert "no world.json" in refusal(zipped(archive, ("notes.txt", "")))


def test_every_command_opens_a_zipped_story(tmp_path, serve):
    tower = (STORIES / "tower.ulx").read_bytes()
    archive = zipped(tmp_path / "tower.zip", ("Tower/README", "Hello"), ("Tower/TOWER.DAT", tower),
                     ("Tower/copy.ulx", tower), ("Tower/end.sav", b"FORM\0\0\0\4IFZS"),
                     ("__MACOSX/Tower/._copy.ulx", "junk"))
    assert "It is very quiet." in stanze("play", archive, "--solo").stdout
    assert "The story (Glulx) is whole" in stanze("check", archive).stdout
    (tmp_path / "script").write_text("> n\nMaze\n...\n")
    assert stanze("test", archive, tmp_path / "script").returncode == 0
    assert "Inform story" in stanze("pack", archive).stderr
    assert "Maze" in stanze("play", serve(world=archive).invitation, "--as", "Ada", input="n\n").stdout


def test_a_zip_with_two_stories_or_a_damaged_one_says_so(tmp_path):
    tower, cave = ((STORIES / name).read_bytes() for name in ("tower.ulx", "cave.z5"))
    archive = zipped(tmp_path / "a.zip", ("tower.ulx", tower), ("cave.z5", cave))
    assert 'more than one story: "cave.z5" and "tower.ulx"' in refusal(archive)
    assert '"tower.ulx" is cut short' in refusal(zipped(archive, ("tower.ulx", tower[:1000])))


def test_packing_replaces_nothing_but_a_worlds_archive(tmp_path):
    (tmp_path / "essay.docx").write_text("mine")
    assert stanze("pack", DEMO, tmp_path / "essay.docx").returncode == 1
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]

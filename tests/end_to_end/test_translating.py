"""stanze translate, gettext's own tools, and translations in each way of loading a world."""
import json
import shutil
import subprocess
import zipfile

import pytest

from programs import ROOT, check, stanze

STARTER = ROOT / "examples/starter"
WINS = {
    "es": (["registra la maceta", "coge la llave", "abre la puerta", "norte", "hierve el agua"],
           "Por fin, un té."),
    "de": (["durchsuche den Topf", "nimm den Schlüssel", "öffne die Tür", "Norden", "setz den Kessel auf"],
           "Endlich Tee."),
}


@pytest.fixture
def world(tmp_path):
    return shutil.copytree(STARTER, tmp_path / "world")


def change(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def solo(world, language, *lines):
    return stanze("play", world, "--solo", "--language", language, input="\n".join(lines) + "\n")


def gettext(*command):
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("language", WINS)
def test_the_starter_is_wholly_translated_and_can_be_won_when_packed(world, tmp_path, language):
    assert "is up to date. 16 of 16" in stanze("translate", world, language).stdout
    assert "Warning" not in check(world)
    stanze("pack", world, tmp_path / "w.stanze")
    assert f"translations/{language}.po" in zipfile.ZipFile(tmp_path / "w.stanze").namelist()
    lines, ending = WINS[language]
    assert ending in solo(tmp_path / "w.stanze", language, *lines).stdout
    script = tmp_path / "script"
    script.write_text("".join(f"> {line}\n" for line in lines) + f"...\n{ending}\n...\n")
    assert stanze("test", world, script, "--language", language).returncode == 0
    assert stanze("test", world, script).returncode == 1


def test_check_and_gettext_follow_a_world_that_changes(world, tmp_path):
    (world / "translations/de.po").unlink()
    po = (world / "translations/es.po").rename(world / "translations/es_ES.PO")
    change(world / "world.json", "Worth a search.", "Worth a good search.")
    change(world / "world.json", '"aliases": ["pot"], ', "")
    change(po, "Por fin, un té.", "Por fin, {nombre}.")

    def counts():
        report = json.loads(check(world, "--json"))
        assert report["verdict"] == "sound"
        assert {problem["file"] for problem in report["problems"]} == {str(po)}
        spanish, = [each for each in report["translations"] if each["language"] == "es"]
        return [spanish[key] for key in ("translated", "missing", "fuzzy", "broken", "stale")]

    assert counts() == [13, 1, 0, 1, 2]
    assert stanze("translate", world, "Español").stdout.startswith(f"Updated {po}.")
    assert counts() == [13, 0, 1, 1, 0]
    line = po.read_text().splitlines().index('msgid "Tea, at last."') + 1
    assert f'{po}:{line}:1: Warning: The translation of "Tea, at last."' in check(world)
    played = solo(world, "es", "examinar maceta", *WINS["es"][0]).stdout
    assert "Worth a good search." in played and "Tea, at last." in played

    gettext("msgfmt", "--check", "-o", tmp_path / "es.mo", po)
    written = po.read_text()
    gettext("msgmerge", "--quiet", "--previous", "--width=30", "-o", po, po, po)
    stanze("translate", world, "es")
    assert po.read_text() == written


def test_a_link_that_leads_out_of_the_world_is_neither_read_nor_packed(world, tmp_path):
    link = world / "translations/es.po"
    link.symlink_to(link.rename(tmp_path / "private.po"))
    assert "leads out of the world's folder" in stanze("pack", world, tmp_path / "w.stanze").stderr
    packed = zipfile.ZipFile(tmp_path / "w.stanze").namelist()
    assert [name for name in packed if name.endswith(".po")] == ["translations/de.po"]
    assert "Garden" in solo(world, "es").stdout


def test_nothing_is_written_while_anything_is_wrong(world):
    po = world / "translations/de.po"
    change(po, '"Endlich Tee."', '"Endlich "Tee"."')
    before = po.read_bytes()
    fault = f"{po}:{len(before.splitlines())}:1: "
    assert fault in stanze("translate", world, "de").stderr
    played = solo(world, "de")
    assert fault in played.stderr and "ausgesperrt" in played.stdout
    assert "no pack" in stanze("translate", world, "tlh").stderr
    assert "is written in en" in stanze("translate", world, "en").stderr
    change(world / "world.json", '"start": "garden"', '"start": "gardn"')
    refused = stanze("translate", world, "es")
    assert refused.returncode == 1 and "gardn" in refused.stderr
    assert po.read_bytes() == before
    assert sorted(file.name for file in po.parent.iterdir()) == ["de.po", "es.po"]


def test_a_server_takes_up_a_translation_that_is_added_or_changed(world, tmp_path, serve, play):
    kept = (world / "translations").rename(tmp_path / "kept")
    change(world / "world.json", '"name": "kettle"', '"name": "kettle", "image": "translations/es.po"')
    server = serve("--watch", world=world)
    ada = play(server, "ada")
    ada.type("profile language es")
    kept.rename(world / "translations")
    server.expect("Reloaded")
    server.expect('Warning: The file "translations/es.po"')
    ada.type("examinar maceta")
    ada.expect("Vale la pena")
    change(world / "translations/es.po", "Vale la pena", "Merece la pena")
    server.expect("Reloaded")
    ada.type("examinar maceta")
    ada.expect("Merece la pena")

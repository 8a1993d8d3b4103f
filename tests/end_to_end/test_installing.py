"""Stanze as it is installed, away from its checkout."""
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from programs import MILL, ROOT, STANZE, Program, stanze, wait_for
from raw_websocket import request

BUILD = Path(STANZE).parents[1]


def output_of(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def packages():
    with tempfile.TemporaryDirectory() as folder:
        output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder)
        yield {file.name.split("_")[0]: file for file in Path(folder).glob("*.deb")}


@pytest.fixture(scope="module", params=["cmake", "packages"])
def prefix(request, packages):
    with tempfile.TemporaryDirectory() as folder:
        if request.param == "cmake":
            output_of("cmake", "--install", BUILD, "--prefix", f"{folder}/usr")
        else:
            for package in packages.values():
                output_of("dpkg-deb", "--extract", package, folder)
        os.chmod(folder, 0o755)
        yield Path(folder) / "usr"


def test_a_package_whose_name_is_only_virtual_gives_way_to_its_alternative(tmp_path):
    (tmp_path / "packages.txt").write_text("build awk|dpkg\nbuild no-such-package|dpkg\n")
    assert output_of(shutil.copy(ROOT / "deploy/install-packages", tmp_path), "build") == ""


def test_only_the_window_needs_sdl(packages):
    needs = {name: output_of("dpkg-deb", "--field", file, "Depends") for name, file in packages.items()}
    assert {name: "sdl" in text for name, text in needs.items()} == {
        "stanze": False, "stanze-gui": True, "libstanze-dev": False}
    assert "prosody" in needs["stanze"] and "node" not in needs["stanze"]


def test_the_page_is_installed_with_its_licences(prefix, start, tmp_path):
    server = start(Program(prefix / "bin/stanze", "serve", MILL, "--data", tmp_path / "data"))
    link = wait_for(lambda: re.search(r"^web (\S+)\n", server.text, re.M), lambda: server.text)[1]
    assert all(request(link, path).status == 200 for path in ("", "main.js", "stock/title.svg"))
    assert "strophe.js" in (prefix / "share/doc/stanze/browser-licences.txt").read_text()


def test_an_ordinary_user_plays_the_demo(prefix):
    with tempfile.TemporaryDirectory() as home:
        os.chmod(home, 0o777)
        user = {"user": "nobody", "group": "nogroup"} if os.geteuid() == 0 else {}
        assert "The Moon Is Late" in output_of(prefix / "bin/stanze", "demo", input="look\n", cwd=home,
                                               env={"HOME": home, "PATH": "/usr/bin"}, **user)


def test_bench_hands_over_to_its_own_program(prefix, tmp_path):
    trial = "bench", "commands", "--players", 2, "--seconds", 1, "--rounds", 1
    assert "Typed commands" in output_of(prefix / "bin/stanze", *trial)
    alone = subprocess.run([shutil.copy(prefix / "bin/stanze", tmp_path), "bench", "commands"],
                           capture_output=True, text=True)
    assert alone.returncode == 1 and "stanze-bench" in alone.stderr


def test_each_command_has_a_man_page_with_its_options(prefix):
    commands = re.findall(r"^  ([a-z]+) ", stanze("--help").stdout, re.M)
    assert "serve" in commands
    for command in commands:
        page = output_of("man", "--warnings", "-l", prefix / f"share/man/man1/stanze-{command}.1",
                         env={"PATH": "/usr/bin", "MANWIDTH": "200"})
        assert "warning:" not in page
        assert all(option in page for option in re.findall(r"--[a-z-]+", stanze(command, "--help").stdout))


@pytest.mark.parametrize("typed, offered", [("se", "serve"), ("serve x --cer", "--certificate"),
                                            ("account a", "add"), ("account add x --d", "--data"),
                                            ("serve exam", "")])
def test_bash_completes(prefix, typed, offered):
    script = ('. "$0"; COMP_WORDS=(stanze $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); '
              '_stanze; echo ${COMPREPLY[*]}')
    completion = prefix / "share/bash-completion/completions/stanze"
    assert output_of("bash", "-c", script, completion, typed).strip() == offered


def test_the_desktop_entry_and_the_unit_are_sound(prefix, tmp_path):
    assert output_of("desktop-file-validate", prefix / "share/applications/stanze.desktop") == ""
    unit = tmp_path / "stanze@test.service"
    unit.write_text((prefix / "lib/systemd/system/stanze@.service").read_text()
                    .replace("ExecStart=", f"ExecStart={prefix}/bin/"))
    assert unit.name not in output_of("systemd-analyze", "verify", "--man=no", unit)
    output_of("systemd-analyze", "security", "--offline=true", "--threshold=20", unit)
    assert "not running" in output_of(prefix / "bin/stanze", "doctor", "--data", tmp_path, "--port", 0,
                                      "--config", prefix / "share/doc/stanze/late-moon.conf",
                                      prefix / "share/stanze/examples/late-moon")

"""What a host does with a server that is left running."""
import re
import signal
import socket
import ssl
import types
import urllib.error
import urllib.request

import pytest

from programs import (MILL, QUAY, STANZE, Program, free_port, is_listening, make_certificate, rings_in,
                      stanze, wait_for)
from raw_xmpp import RawClient


def test_a_config_file_as_people_save_it_says_what_the_flags_do(start, tmp_path):
    port = free_port()
    (tmp_path / "a world.json").write_text(MILL.read_text())
    config = tmp_path / "mill.conf"
    config.write_bytes(("\ufeff# The mill\r\nworld = \"a world.json\"\r\n\r\n\tdata=data  # Here.\r\n"
                        "port = 1\r\nlobby = false\r\nwatch = true\r\nlisten = false\r\n").encode())
    server = start(Program(STANZE, "serve", "--config", config, "--port", port))
    server.expect(f"ready stanze://localhost:{port}/")
    invitation = stanze("status", "--config", config).stdout.split("Invitation")[1].strip()
    assert "Yard" in stanze("play", invitation, "--as", "Ada").stdout
    assert (tmp_path / "data/stanze.db").exists()


@pytest.mark.parametrize("line, complaint", [
    ("prot = 5", '"prot" is no setting'), ("[serve]\nport = 5", '"[serve]" is no setting'),
    ("address = my host", '"address" takes one value'), ("key = a#b", "runs into a #"),
    ("port = many", "--port"), ("port = 5\nwatch = true\nport = 6", 'x.conf:5: "port" is given twice'),
    ("data = other", '"data" is given twice, here and on line 2'), ("lobby\nno-lobby", "is given twice"),
    ("listen =", '"listen" has no value'), ("watch = maybe", "takes true or false"),
    ('domain = "a', "are not closed"), ("portal = [a=b,", "is not closed"), ("port: 5", "is no setting"),
    ("key = $HOME/key", "Write ~ for the home folder"), ("key = ~no-such-user/key", "nobody's home folder"),
    ("certificate = x", "--certificate requires --key"), ("\0", "not text in UTF-8")])
def test_a_faulty_setting_is_named(tmp_path, line, complaint):
    (tmp_path / "x.conf").write_text(f'world = "{MILL}"\ndata = data\n{line}\n')
    refused = stanze("serve", "--config", tmp_path / "x.conf")
    assert refused.returncode == 2 and complaint in refused.stderr
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("value, folder", [
    ("~/castle", "home/castle"), ('"~/castle"', "home/castle"), ("castle data  # Mine.", "castle data"),
    ('"a #1, b" # Mine.', "a #1, b"), ("“my castle”", "my castle"), ("~/kept", "~/kept")])
def test_a_path_in_a_config_file_means_what_it_says(tmp_path, monkeypatch, value, folder):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    (tmp_path / "~/kept").mkdir(parents=True)
    (tmp_path / "x.conf").write_text(f"data = {value}\n")
    assert stanze("status", "--config", tmp_path / "x.conf").stderr == \
        f"No server is running on {tmp_path / folder}.\n"


def test_a_tilde_that_the_shell_leaves_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert f"running on {tmp_path}/castle." in stanze("status", "--data=~/castle").stderr


@pytest.mark.parametrize("line, is_public", [
    ("listen = no", False), ("Listen = OFF", False), ("listen = 0", False), ("listen = 127.0.0.1", False),
    ("listen = yes", True), ("--listen", True), ("listen = True\rmax_rate = 08", True)])
def test_yes_and_no_in_a_config_file(tmp_path, line, is_public):
    (tmp_path / "x.conf").write_bytes(line.encode())
    report = stanze("doctor", "--config", tmp_path / "x.conf", "--data", tmp_path / "data")
    assert report.returncode == 0 and ("only this machine can join" not in report.stdout) == is_public


def test_a_list_in_a_config_file_can_take_several_lines(prosody, tmp_path):
    port = prosody.component_port
    (tmp_path / "x.conf").write_text(
        f"component = world.example.test\nsecret-file = {prosody.secret_file}\ndata = data\n"
        f"connect = [\n  '127.0.0.1:{port}',  # The first.\n  localhost:{port},\n]\nconnect = [::1]:{port}\n")
    report = stanze("doctor", "--config", tmp_path / "x.conf").stdout
    assert re.findall(r"Link to (\S+):\d+:", report) == ["127.0.0.1", "localhost", "[::1]"]


def test_status_and_metrics_count_the_same(serve, play):
    port = free_port()
    server = serve("--metrics", port)
    ada = play(server, "Ada")
    ada.type("take scoop")
    ada.expect("You take")
    assert server.status()["Players connected"] == server.status()["Commands carried out"] == "1"
    metrics = urllib.request.urlopen(f"http://127.0.0.1:{port}/metrics").read().decode()
    assert "# TYPE stanze_commands_total counter\nstanze_commands_total 1\n" in metrics
    assert "\nstanze_players 1\n" in metrics and server.invitation[-16:] not in metrics
    with pytest.raises(urllib.error.HTTPError, match="404"):
        urllib.request.urlopen(f"http://127.0.0.1:{port}/")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", port))
    server.kill()
    assert "No server is running" in stanze("status", "--data", server.data).stderr


def test_the_fullest_log_holds_no_secret_and_no_speech(serve, play, chat):
    server = serve("--log-level", "debug")
    ada, bo = play(server, "Ada"), chat(server, "bo")
    bo.join("bo")
    ada.type("@bo marzipan")
    bo.expect("marzipan")
    bo.say("nougat")
    ada.expect("nougat")
    server.process.terminate()
    server.expect("Stopped.")
    server.process.wait()
    log = "".join(line for line in server.text.splitlines() if line[:2] == "20")
    log += (server.data / "prosody/prosody.log").read_text()
    assert "debug: ada@localhost is playing" in log
    for secret in ("marzipan", "nougat", server.invitation[-16:], (server.data / "minds.secret").read_text()):
        assert secret not in log
    assert " info: " not in serve("--log-level", "warning").text


def test_sigterm_stores_all_and_tells_the_players(serve, play, chat):
    server = serve()
    ada, bo = play(server, "Ada"), chat(server, "bo")
    bo.join("bo")
    server.process.terminate()
    for player in (ada, bo):
        player.expect("The server is stopping. All is saved.")
    assert server.process.wait() == 0
    assert not is_listening(server.port) and not (server.data / "stanze.db-wal").exists()


def test_a_backup_made_under_load_is_served_with_the_same_accounts(serve, play, tmp_path):
    server = serve("--max-rate", 30, world=QUAY)
    ada = play(server, "Ada")
    ada.type("take lamp" + "\nring bell" * 150)
    ada.expect("Dong.")
    told = ada.text.count("Dong.")
    assert stanze("backup", f"{tmp_path}/backups/monday/", "--data", server.data).returncode == 0
    assert "in use" in stanze("restore", tmp_path / "backups/monday", "--data", server.data).stderr
    ada.kill()
    server.kill()
    assert "was left as it is" in stanze("restore", tmp_path / "backups/monday", "--data", server.data).stderr
    assert "was left as it is" in stanze("backup", tmp_path / "backups", "--data", server.data).stderr

    assert stanze("restore", tmp_path / "backups/monday", "--data", tmp_path / "new").returncode == 0
    assert rings_in(tmp_path / "new")["Ada"] >= told
    assert serve(world=QUAY, data=tmp_path / "new").invitation == server.invitation
    assert "You are carrying: lamp." in stanze("play", server.invitation, "--as", "Ada", input="i\n").stdout


def test_a_damaged_backup_is_not_restored(serve, tmp_path):
    assert stanze("backup", tmp_path / "backup", "--data", serve().data).returncode == 0
    database = tmp_path / "backup/stanze.db"
    database.write_bytes(database.read_bytes()[:20_000])
    refused = stanze("restore", tmp_path / "backup", "--data", tmp_path / "new")
    assert refused.returncode == 1 and "malformed" in refused.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["backup", "data"]


def test_a_certificate_is_shown_to_chat_clients_and_renewed_without_a_break(serve, play, start, tmp_path):
    first = serve()
    play(first, "Ada").kill()
    first.add_account("bo")
    first.kill()
    certificate, key = make_certificate(tmp_path, "localhost")
    front = types.SimpleNamespace(port=free_port(), certificate=certificate)
    server = serve("--certificate", certificate, "--key", key, "--chat-port", front.port)
    assert server.invitation == first.invitation
    ada = play(server, "Ada")
    start(RawClient(front, "bo@localhost"))

    key.write_text("half written")
    server.process.send_signal(signal.SIGHUP)
    server.expect("The old certificate stays in use.")
    make_certificate(tmp_path, "localhost")
    with pytest.raises(ssl.SSLCertVerificationError):
        RawClient(front, "bo@localhost")
    server.process.send_signal(signal.SIGHUP)

    def is_renewed():
        try:
            return start(RawClient(front, "bo@localhost"))
        except ssl.SSLCertVerificationError:
            return False
    wait_for(is_renewed)
    ada.type("take scoop")
    ada.expect("You take")
    assert "Reconnecting" not in ada.text


def test_the_doctor_names_each_fault_and_changes_nothing(tmp_path):
    certificate, key = make_certificate(tmp_path, "example.test")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        report = stanze("doctor", MILL, "--data", tmp_path / "data", "--port", busy.getsockname()[1],
                        "--certificate", certificate, "--key", key, "--chat-port", free_port())
    assert report.returncode == 1 and report.stderr == "2 things to mend.\n"
    assert "MEND  Port: Port" in report.stdout and 'is not for "localhost"; give --domain' in report.stdout
    assert not (tmp_path / "data").exists()

    (tmp_path / "other").mkdir()
    report = stanze("doctor", "--data", tmp_path / "data", "--domain", "example.test",
                    "--chat-port", free_port(), "--certificate", certificate,
                    "--key", make_certificate(tmp_path / "other", "x")[1])
    assert "is not that of the certificate" in report.stdout


def test_the_doctor_visits_a_running_server(serve):
    report = stanze("doctor", MILL, "--data", serve().data)
    assert report.returncode == 0 and "answers with the invitation's key" in report.stdout


def test_the_doctor_tries_the_component_link(prosody, tmp_path):
    def finding(component):
        return stanze("doctor", "--data", tmp_path / "data", *prosody.options(component)).stdout
    assert "It works, with mod_stanze_fanout at example.test." in finding("world")
    assert "no fan-out was found" in finding("games")
    assert "does not serve other.example.test" in finding("other")
    prosody.secret_file.write_text("wrong")
    assert "did not accept the secret" in finding("world")

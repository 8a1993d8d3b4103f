"""A chat client's xml:lang, as Prosody passes it on."""
import shutil

from chat_client import run
from programs import ROOT, stanze

SPANISH_WORLD = """{"format": 1, "language": "es", "title": "El patio", "start": "patio",
    "rooms": {"patio": {"name": "Patio"}},
    "things": {"pala": {"name": "pala", "gender": "f", "in": "patio"}}}"""


def speaking(client, language):
    client.xmpp.default_lang = language
    return client


def test_each_occupant_of_one_room_reads_their_language(serve, chat, tmp_path):
    world = shutil.copytree(ROOT / "examples/starter", tmp_path / "starter")
    server = serve(world=world)
    ada, ana = chat(server, "ada"), speaking(chat(server, "ana"), "es-MX")
    ada.join("ada")
    ana.join("ana")
    ana.expect("Empieza las órdenes con !")
    ada.expect("Start a command with !")
    assert ana.occupants() == {"ada", "ana", "señor Okafor"}

    uwe = speaking(chat(server, "uwe"), "de")
    uwe.tell("sag guten Tag")
    ana.expect("<uwe> guten Tag")
    ana.say("@perfil nombre Anita")
    ada.expect("ana is now called Anita.")
    uwe.expect("ana heißt jetzt Anita.")

    assert stanze("mod", "rank", "Anita", "moderator", "--data", server.data).returncode == 0
    commands = run(lambda: ana.xmpp["xep_0030"].get_items(
        ana.play, node="http://jabber.org/protocol/commands"))["disco_items"]["items"]
    assert "Pausar todas las partidas" in {name for _, _, name in commands}

    ana.say("@perfil idioma en")
    ana.expect("# Garden")
    assert "Mr Okafor" in ana.occupants()


def test_the_servers_default_does_not_turn_a_world_english(serve, chat, tmp_path):
    (tmp_path / "patio/translations").mkdir(parents=True)
    (tmp_path / "patio/world.json").write_text(SPANISH_WORLD)
    (tmp_path / "patio/translations/en.po").write_text('msgid "El patio"\nmsgstr "The Yard"\n')
    server = serve(world=tmp_path / "patio")
    ana, ada = chat(server, "ana"), speaking(chat(server, "ada"), "en-GB")
    ana.send_raw(f"<message to='{ana.play}' type='chat'><body>perfil idioma</body></message>")
    ana.expect("Idioma: Español (automático)")
    ada.tell("look")
    ada.expect("Welcome to The Yard, ada.")

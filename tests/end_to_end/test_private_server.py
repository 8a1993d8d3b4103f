"""What one account can do to the others on the private Prosody, outside the game."""
import pytest

from programs import stanze
from raw_xmpp import RawClient, SecuredStream


@pytest.fixture
def raw(start):
    def connect(server, name):
        server.add_account(name)
        client = start(RawClient(server, f"{name}@localhost"))
        client.ask("<presence/><message to='play@world.localhost' type='chat'><body>look</body></message>",
                   "Exits:")
        return client
    return connect


def message(to, body):
    return f"<message to='{to}' type='chat'><body>{body}</body></message>"


@pytest.mark.parametrize("penalty", ["ban", "mute", "ignore"])
def test_who_is_silenced_in_the_game_cannot_write_to_others_directly(serve, raw, penalty):
    server = serve()
    ada, eve = raw(server, "ada"), raw(server, "eve")

    def impose(word):
        if penalty == "ignore":
            ada.ask(message("play@world.localhost", f"{word} eve"), "You (ignore|will read)")
        else:
            assert stanze("mod", word, "eve", "--data", server.data).returncode == 0

    eve.send(message("ada@localhost", "Hello."))
    ada.expect("Hello.")
    impose(penalty)
    for stanza in (message("ada@localhost", "Spam."), message(ada.jid, "Spam."),
                   "<presence to='ada@localhost' type='subscribe'><status>Spam.</status></presence>",
                   f"<iq to='{ada.jid}' type='set' id='1'><x xmlns='urn:x'>Spam.</x></iq>"):
        eve.ask(stanza, "service-unavailable")
    impose("un" + penalty)
    eve.send(message("ada@localhost", "Sorry."))
    assert "Spam." not in ada.expect(".*Sorry.")[0]


def register(server, names):
    """Shows the invitation once, registers all the names on that connection, and returns the answers."""
    stream = SecuredStream(server, "localhost")
    token = server.invitation[-16:]
    stream.ask(f"<iq type='set' id='t'><preauth xmlns='urn:xmpp:pars:0' token='{token}'/></iq>",
               "type='result'")
    return [stream.ask(f"<iq type='set' id='r'><query xmlns='jabber:iq:register'><username>{name}</username>"
                       "<password>pw</password></query></iq>", "type='result'|<text.*</iq>")[0]
            for name in names]


def test_one_invitation_makes_only_so_many_accounts_at_once(serve):
    answers = register(serve(), [f"pupil{number}" for number in range(50)])
    assert answers[:40] == ["type='result'"] * 40
    assert "too many accounts" in answers[-1]


def test_an_account_keeps_only_so_many_bytes(serve, raw):
    ada = raw(serve("--max-rate", 0), "ada")

    def pubsub(content):
        return ada.ask(f"<iq type='set' id='p'><pubsub xmlns='http://jabber.org/protocol/pubsub'>{content}"
                       "</pubsub></iq>", "type='result'|resource-constraint")[0]

    item = f"<item id='a'><x xmlns='urn:x'>{'x' * 200000}</x></item>"
    answers = [pubsub(f"<publish node='n{number}'>{item}</publish>") for number in range(25)]
    assert answers[:19] == ["type='result'"] * 19
    assert answers[-1] == "resource-constraint"
    assert pubsub("<retract node='n0'><item id='a'/></retract>") == "type='result'"

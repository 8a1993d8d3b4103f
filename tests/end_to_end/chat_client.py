"""An ordinary XMPP client, which knows nothing of Stanze: slixmpp, on a thread of its own."""
import asyncio
import threading

import slixmpp

from programs import PATIENCE, Reader

LOOP = asyncio.new_event_loop()
threading.Thread(target=LOOP.run_forever, daemon=True).start()


def run(action):
    async def call():
        result = action()
        return await result if hasattr(result, "__await__") else result
    return asyncio.run_coroutine_threadsafe(call(), LOOP).result(PATIENCE)


def connect(client, port):
    """Debian 12 has slixmpp 1.8. Debian 13's takes the address in two parts, and tries direct TLS first."""
    if slixmpp.__version_info__ < (1, 9):
        client.connect(("127.0.0.1", port))
    else:
        client.enable_direct_tls = False
        client.connect("127.0.0.1", port)


class ChatClient(Reader):
    """Its text has a line "<nick> body" for each message, and "# subject" for each subject."""

    def __init__(self, server, jid, component="world.localhost"):
        super().__init__()
        self.room = slixmpp.JID(f"game@{component}")
        self.play = f"play@{component}"
        self.stanzas = []
        run(lambda: self._connect(server, jid))

    async def _connect(self, server, jid):
        self.xmpp = slixmpp.ClientXMPP(jid, "pw")
        self.xmpp.ca_certs = server.certificate
        for plugin in ("xep_0030", "xep_0045", "xep_0199"):
            self.xmpp.register_plugin(plugin)
        self.xmpp.add_filter("in", self._note)
        connect(self.xmpp, server.port)
        await self.xmpp.wait_until("session_start", PATIENCE)
        await self.xmpp.get_roster()
        self.xmpp.send_presence()

    def _note(self, stanza):
        self.stanzas.append(stanza)
        if stanza.name == "message" and stanza["subject"]:
            self.text += f"# {stanza['subject']}\n"
        if stanza.name == "message" and stanza["body"]:
            self.text += f"<{stanza['from'].resource}> {stanza['body']}\n"
        return stanza

    def join(self, nick):
        # With no sender, Debian's slixmpp 1.10 takes the room's answer to be for somebody else.
        return run(lambda: self.xmpp["xep_0045"].join_muc_wait(
            self.room, nick, presence_options={"pfrom": self.xmpp.boundjid}, timeout=PATIENCE))

    def occupants(self):
        return set(run(lambda: self.xmpp["xep_0045"].get_roster(self.room)))

    def say(self, body):
        run(lambda: self.xmpp.send_message(self.room, body, mtype="groupchat"))

    def tell(self, body, to=None):
        run(lambda: self.xmpp.send_message(to or self.play, body, mtype="chat"))

    def send_raw(self, xml):
        run(lambda: self.xmpp.send_raw(xml))

    def kill(self):
        run(self.xmpp.abort)

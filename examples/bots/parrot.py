"""Repeats what it is told, over plain XMPP, with nothing of Stanze's.

stanze account add parrot --data DIR
python3 parrot.py parrot@localhost HOST PORT DIR/prosody/server.crt < password.txt
"""
import asyncio
import re
import sys
from pathlib import Path

from slixmpp.clientxmpp import ClientXMPP
from slixmpp.jid import JID
from slixmpp.stanza.message import Message


async def main(jid: str, host: str, port: str, certificate: str) -> None:
    client = ClientXMPP(jid, input())
    client.ca_certs = Path(certificate)
    client.register_plugin("xep_0199")  # The world pings those who are quiet.
    world = JID(f"play@world.{client.boundjid.domain}")

    def send(command: str) -> None:
        client.send_message(world, command, mtype="chat")

    def on_message(message: Message) -> None:
        for words in re.findall(r"^\S+ says: (.*)", message["body"], re.MULTILINE):
            send(f"emote squawks: {words}")

    client.add_event_handler("message", on_message)
    client.connect((host, int(port)))
    await client.wait_until("session_start")
    client.send_presence()
    send("look")
    await client.disconnected


asyncio.run(main(*sys.argv[1:]))

"""Repeats what it is told, over plain XMPP, with nothing of Stanze's.

stanze account add parrot --data DIR
python3 parrot.py parrot@localhost HOST PORT DIR/prosody/server.crt < password.txt
"""
import asyncio
import re
import sys
from pathlib import Path
from typing import Any

from slixmpp.clientxmpp import ClientXMPP
from slixmpp.jid import JID
from slixmpp.stanza.message import Message
from slixmpp.version import __version_info__


def connect(client: Any, host: str, port: int) -> None:
    """From 1.9, slixmpp takes the address in two parts, and tries direct TLS first."""
    if __version_info__ < (1, 9):
        client.connect((host, port))
    else:
        client.enable_direct_tls = False
        client.connect(host, port)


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
    connect(client, host, int(port))
    await client.wait_until("session_start")
    client.send_presence()
    send("look")
    await client.disconnected


asyncio.run(main(*sys.argv[1:]))

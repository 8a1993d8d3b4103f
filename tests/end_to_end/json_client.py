"""A client that speaks the JSON of docs/protocol.md, and keeps every update as it came."""
import json
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from raw_xmpp import RawClient


class JsonClient(RawClient):
    def __init__(self, server, jid, component="world.localhost"):
        super().__init__(server, jid)
        self.coordinator = f"play@{component}"
        self.updates = []
        self.last_order = 0

    def request(self, **request):
        self.send(f"<message to='{self.coordinator}'><stanze xmlns='urn:stanze:1'>"
                  f"{escape(json.dumps(request))}</stanze></message>")

    def next_update(self):
        text = ""
        while True:
            payload = ElementTree.fromstring(self.expect("<stanze .*?</stanze>")[0])
            text += payload.text
            if payload.get("more") != "true":
                self.updates.append(json.loads(text))
                return self.updates[-1]

    def answer_to(self, **request):
        self.request(**request)
        return self.next_update()

    def hello(self, **keys):
        self.request(hello={"client": "test", "draws": True, **keys})
        while "view" not in (update := self.next_update()):
            pass
        return update

    def type(self, *lines):
        for line in lines:
            self.last_order += 1
            self.request(id=self.last_order, line=line)
            while self.next_update().get("done") != self.last_order:
                pass

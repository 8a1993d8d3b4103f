"""A browser that is only a socket, for what no page would do."""
import base64
import http.client
import struct
import urllib.parse

from programs import PATIENCE
from raw_xmpp import RawStream

UPGRADE = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13",
           "Sec-WebSocket-Key": base64.b64encode(bytes(16)).decode(), "Sec-WebSocket-Protocol": "xmpp"}


def request(link, path="", headers=None, method="GET", source=None, tls=None):
    """Asks for a path beside the link's page. The answer's connection is left open."""
    url = urllib.parse.urlsplit(link)
    options = {"timeout": PATIENCE, "source_address": source and (source, 0)}
    connection = (http.client.HTTPSConnection(url.netloc, context=tls, **options) if url.scheme == "https"
                  else http.client.HTTPConnection(url.netloc, **options))
    connection.request(method, url.path + path, headers=headers or {})
    socket = connection.sock
    answer = connection.getresponse()
    answer.socket = socket
    return answer


def field_of(link, key):
    return urllib.parse.parse_qs(urllib.parse.urlsplit(link).fragment)[key][0]


class Frames:
    """Sends and receives like a socket, with a frame for each piece."""

    def __init__(self, answer):
        self.answer, self.socket, self.last = answer, answer.socket, b""

    def sendall(self, data):
        self.socket.sendall(struct.pack("!BBQI", 0x81, 0xFF, len(data), 0) + data)

    def recv(self, _most):
        head = self.answer.fp.read(2)
        if len(head) < 2 or head[0] == 0x88:
            return b""
        length = head[1] if head[1] < 126 else int.from_bytes(self.answer.fp.read(2 if head[1] == 126 else 8))
        self.last = self.answer.fp.read(length)
        assert head[0] != 0x89, "The server has fallen silent."
        return self.last

    def close(self):
        self.answer.close()
        self.socket.close()


class WebStream(RawStream):
    """A stream over the WebSocket beside a page, which has not logged in."""

    def __init__(self, link, domain="localhost", headers=None, **options):
        answer = request(link, "xmpp-websocket", UPGRADE | (headers or {}), **options)
        assert answer.status == 101, answer.read()
        self.link, self.domain, self.socket, self.unread = link, domain, Frames(answer), ""
        self.greet()

    def greet(self):
        self.ask(f"<open xmlns='urn:ietf:params:xml:ns:xmpp-framing' to='{self.domain}' version='1.0'/>",
                 "</stream:features>")

    def iq(self, content, attributes="type='set'"):
        return self.ask(f"<iq xmlns='jabber:client' id='q' {attributes}>{content}</iq>",
                        "<iq[^>]*/>|<iq.*?</iq>")[0]

    def register(self, user, token=None):
        """Returns the last answer."""
        token = token or field_of(self.link, "invite")
        answer = self.iq(f"<preauth xmlns='urn:xmpp:pars:0' token='{token}'/>")
        return answer if "<error" in answer else self.iq(
            f"<query xmlns='jabber:iq:register'><username>{user}</username><password>pw</password></query>")

    def log_in(self, user=None, password="pw", resource=""):
        """Without a user, it logs in anonymously."""
        secret = base64.b64encode(f"\0{user}\0{password}".encode()).decode() if user else ""
        mechanism = "PLAIN" if user else "ANONYMOUS"
        self.ask(f"<auth xmlns='urn:ietf:params:xml:ns:xmpp-sasl' mechanism='{mechanism}'>{secret}</auth>",
                 "<success")
        self.greet()
        wish = resource and f"<resource>{resource}</resource>"
        bound = self.iq(f"<bind xmlns='urn:ietf:params:xml:ns:xmpp-bind'>{wish}</bind>")
        self.jid = bound.split("<jid>")[1].split("</jid>")[0]
        return self

    def tell(self, line, pattern, world=None):
        """Types a line in the direct chat."""
        world = world or f"world.{self.domain}"
        return self.ask(f"<message xmlns='jabber:client' type='chat' to='play@{world}'>"
                        f"<body>{line}</body></message>", pattern)

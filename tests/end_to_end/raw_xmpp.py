"""A client or component that is only a socket, for what no library would do."""
import base64
import hashlib
import re
import socket
import ssl

from programs import PATIENCE

STREAM = "<stream:stream to='{}' xmlns='{}' xmlns:stream='http://etherx.jabber.org/streams'{}>"


class RawStream:
    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self.unread = ""

    def send(self, xml):
        self.socket.sendall(xml.encode())

    def expect(self, pattern):
        while not (found := re.search(pattern, self.unread, re.S)):
            more = self.socket.recv(65536)
            assert more, f"{pattern} is not in {self.unread[-2000:]}"
            self.unread += more.decode(errors="replace")
        self.unread = self.unread[found.end():]
        return found

    def ask(self, xml, pattern):
        self.send(xml)
        return self.expect(pattern)

    def kill(self):
        self.socket.close()


class SecuredStream(RawStream):
    """A client's stream that has started TLS, and has not logged in."""

    def __init__(self, server, domain):
        super().__init__(server.port)
        self.domain = domain
        self.greet()
        self.ask("<starttls xmlns='urn:ietf:params:xml:ns:xmpp-tls'/>", "<proceed.*>")
        self.socket = ssl.create_default_context(cafile=server.certificate).wrap_socket(
            self.socket, server_hostname=domain)
        self.greet()

    def greet(self):
        self.ask(STREAM.format(self.domain, "jabber:client", " version='1.0'"), "</stream:features>")


class RawClient(SecuredStream):
    def __init__(self, server, jid, binds=True, password="pw"):
        user, domain = jid.split("@")
        super().__init__(server, domain)
        secret = base64.b64encode(f"\0{user}\0{password}".encode()).decode()
        answer = self.ask(f"<auth xmlns='urn:ietf:params:xml:ns:xmpp-sasl' mechanism='PLAIN'>{secret}</auth>",
                          "<(success|failure)")
        if answer[1] == "failure":
            self.kill()
            raise PermissionError(jid)
        self.greet()
        if binds:
            self.jid = self.ask("<iq type='set' id='b'><bind xmlns='urn:ietf:params:xml:ns:xmpp-bind'/></iq>",
                                "<jid>(.*)</jid>")[1]


class RawComponent(RawStream):
    def __init__(self, server, domain):
        super().__init__(server.component_port)
        stream_id = self.ask(STREAM.format(domain, "jabber:component:accept", ""), " id='(.*?)'")[1]
        digest = hashlib.sha1((stream_id + server.secret_file.read_text().strip()).encode()).hexdigest()
        self.ask(f"<handshake>{digest}</handshake>", "<handshake")

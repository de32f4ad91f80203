"""A phone without a browser, which can also send what a browser would not."""

import html
import json
import re
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.phones.table import PATIENCE, beside


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Client:
    def __init__(self, phones):
        self.phones, self.link = phones, urlsplit(phones.server.link)
        self.cookie, self.host = "", "127.0.0.1"
        self.received = bytearray()

    def connect(self):
        return HTTPConnection("127.0.0.1", self.link.port, timeout=PATIENCE, source_address=(self.host, 0))

    def start(self, connection, method, path, body=None, **headers):
        """Send a request, and return its response unread. A header that is None is left out."""
        usual = {"Cookie": self.cookie, "Origin": f"http://{self.link.netloc}" if method == "POST" else None}
        given = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        url = path if path.startswith("/") else self.link.path + path
        connection.request(method, url, body, {name: value for name, value in given.items() if value})
        return connection.getresponse()

    def request(self, method, path, body=None, **headers):
        def exchange():
            connection = self.connect()
            try:
                with self.start(connection, method, path, body, **headers) as response:
                    return Reply(response.status, dict(response.headers), response.read())
            finally:
                connection.close()

        reply = beside(exchange)
        self.cookie = reply.headers.get("Set-Cookie", self.cookie).partition(";")[0]
        self.received += repr(reply.headers).encode() + reply.body
        return reply

    def get(self, path="", **headers):
        return self.request("GET", path, **headers)

    def send(self, kind, **message):
        return self.request("POST", kind, json.dumps(message))

    def first_event(self):
        def listen():
            connection = self.connect()
            try:
                with self.start(connection, "GET", "events") as response:
                    lines = iter(response.readline, b"")
                    return next(line for line in lines if line.startswith(b'data: {"'))
            finally:
                connection.close()

        line = beside(listen)
        self.received += line
        return json.loads(line.removeprefix(b"data: "))

    def ask_for(self, who="", name=""):
        self.get()
        assert self.send("join", who=who, name=name).status == 204
        return self

    def sit(self, who="", name=""):
        self.ask_for(who, name).phones.admit_first()
        return self

    def prepare(self, label):
        """Return the answer that a tap on this button of the page would send."""
        page = self.get().text
        button = re.search(rf'data-choice="([^"]+)"(?:(?!</button>).)*>{re.escape(label)}<', page)
        assert button, f"No {label} in {page}"
        return {"question": re.search(r'data-question="(\w+)"', page)[1], "choice": html.unescape(button[1])}

    def tap(self, *labels):
        for label in labels:
            reply = self.send("answer", **self.prepare(label))
            assert reply.status == 204, reply.text
        return self

    def roll(self, faces):
        answer = self.prepare("Send these dice")
        assert self.send("answer", **answer, faces=[int(face) for face in faces]).status == 204
        return self

"""Phones that draw nothing, in a process of their own: `PORT PATH TAPS COOKIE...`.

They read their event streams until the server stops. With TAPS, they take turns to change their Approach
instead, and print the milliseconds from each tap until every phone has been sent the new dice.
"""

import json
import re
import select
import socket
import sys
import time
from http.client import HTTPConnection


class PlainPhone:
    def __init__(self, port, path, cookie):
        self.parts, self._unread = {}, b""
        self._path, self._headers = path, {"Cookie": cookie, "Origin": f"http://127.0.0.1:{port}"}
        self._sender = HTTPConnection("127.0.0.1", port)
        self._stream = socket.create_connection(("127.0.0.1", port))
        request = f"GET {path}events HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\nCookie: {cookie}\r\n\r\n"
        self._stream.sendall(request.encode())

    def fileno(self):
        return self._stream.fileno()

    def read(self):
        if not (data := self._stream.recv(2**16)):
            sys.exit()
        *lines, self._unread = (self._unread + data).split(b"\n")
        for line in lines:
            if line.startswith(b"data: "):
                self.parts |= json.loads(line.removeprefix(b"data: "))

    def tap(self, part, choice):
        question = re.search(r'data-question="(\w+)"', self.parts[part])[1]
        answer = json.dumps({"question": question, "choice": f"option/{choice}"})
        self._sender.request("POST", f"{self._path}answer", answer, self._headers)
        assert not self._sender.getresponse().read()


def main(port, path, taps, *cookies):
    phones = [PlainPhone(int(port), path, cookie) for cookie in cookies]

    def read_until(done):
        while not done():
            for phone in select.select(phones, [], [])[0]:
                phone.read()

    read_until(lambda: int(taps) and all(phone.parts for phone in phones))
    for tap in range(int(taps)):
        tapper = phones[tap % len(phones)]
        read_until(lambda tapper=tapper: "option/change" in tapper.parts["offers"])
        tapper.tap("offers", "change")
        read_until(lambda tapper=tapper: "option/step-out" in tapper.parts["question"])
        emotions = re.findall(r'data-choice="option/([^"]+)"', tapper.parts["question"])
        time.sleep(0.1)
        before, start = tapper.parts["board"], time.perf_counter()
        tapper.tap("question", emotions[1 - tap // len(phones) % 2])
        read_until(lambda before=before: all(phone.parts["board"] != before for phone in phones))
        print((time.perf_counter() - start) * 1000)
        time.sleep(0.1)


if __name__ == "__main__":
    main(*sys.argv[1:])

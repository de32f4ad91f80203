"""Stands in for the Wi-Fi between a phone and the laptop.

Browsers trust 127.0.0.1 with features that a table's address does not get. So a phone opens `table.test`, and
this passes its requests on under the server's own address. It keeps every byte that comes back.
"""

import socket
import socketserver
import threading
import time
from contextlib import suppress
from select import select
from urllib.parse import urlsplit

NAME = "table.test"


class Relay(socketserver.ThreadingTCPServer):
    def __init__(self, link):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.laptop = urlsplit(link)
        self.name = f"{NAME}:{self.server_address[1]}"
        self.received = bytearray()
        self.connected = True
        self.lag = 0
        """The seconds that everything takes to cross, either way."""
        self.era = 0
        """A connection from an earlier era stays open and carries nothing, as on a phone that has slept."""
        self._thread = threading.Thread(target=self.serve_forever, args=(0.02,))
        self._thread.start()

    def link(self, link):
        return link.replace(self.laptop.netloc, self.name)

    def stop(self):
        self.connected = False
        self.shutdown()
        self.server_close()
        self._thread.join()


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        relay, phone, era = self.server, self.request, self.server.era
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.laptop.port)) as laptop:
            while relay.connected:
                for source in select([phone] if era != relay.era else [phone, laptop], [], [], 0.02)[0]:
                    if not (data := source.recv(2**16)) or not relay.connected:
                        return
                    time.sleep(relay.lag)
                    if era != relay.era:
                        if source is phone:
                            return
                    elif source is phone:
                        laptop.sendall(data.replace(relay.name.encode(), relay.laptop.netloc.encode()))
                    else:
                        relay.received += data
                        phone.sendall(data)

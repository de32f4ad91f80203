"""Where the server listens."""

from ipaddress import AddressValueError, IPv4Address
from typing import NamedTuple

USUAL_PORT = 8642
_HIGHEST_PORT = 65535


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        """Write the address as a browser does, which leaves out port 80."""
        return self.host if self.port == 80 else f"{self.host}:{self.port}"


def parse_address(text: str) -> Address:
    """Read ADDRESS:PORT, or raise `ValueError` with a sentence for users. Names are never looked up."""
    host, _, port = text.rpartition(":")
    try:
        address = IPv4Address(host)
    except AddressValueError as error:
        raise ValueError(f"“{text}” is not an IPv4 address and a port, such as 192.168.1.20:8642.") from error
    if address.is_unspecified or address.is_multicast:
        raise ValueError(f"Phones cannot open {host}. Give one of this computer’s own addresses.")
    if not (port.isascii() and port.isdigit() and len(port) <= 5 and int(port) <= _HIGHEST_PORT):
        raise ValueError(f"A port is a number from 0 to {_HIGHEST_PORT}, not “{port}”.")
    return Address(host, int(port))

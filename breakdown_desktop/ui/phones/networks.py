"""Lists this computer's addresses, the likeliest for phones first. It sends nothing."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
WIFI, CABLE, VIRTUAL, LOOPBACK = KINDS = ("Wi-Fi", "Cable", "VPN or virtual", "This computer only")
# Virtual adapters call themselves Ethernet, so only their names give them away.
_VIRTUAL_NAME = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|vmnet|vbox|u?tun|tap|wg|zt)|virtual|vmware|vpn|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)


class Network(NamedTuple):
    host: str
    adapter: str
    kind: str

    @property
    def likely(self) -> bool:
        return self.kind in (WIFI, CABLE) and not IPv4Address(self.host).is_link_local


def networks() -> list[Network]:
    return ranked(
        [
            Network(entry.ip().toString(), adapter.humanReadableName(), _kind(adapter))
            for adapter in QNetworkInterface.allInterfaces()
            if adapter.flags() & _Flag.IsUp and adapter.flags() & _Flag.IsRunning
            for entry in adapter.addressEntries()
            if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
        ]
    )


def ranked(found: Sequence[Network]) -> list[Network]:
    named = (
        network._replace(kind=VIRTUAL) if _VIRTUAL_NAME.search(network.adapter) else network
        for network in found
    )
    return sorted(
        named, key=lambda n: (not n.likely, KINDS.index(n.kind), not IPv4Address(n.host).is_private)
    )


def successor(lost: Network, before: Sequence[Network], now: Sequence[Network]) -> Network | None:
    """Choose where to go when an address has gone: never to a network that was there, and passed over."""
    new = [network for network in now if network.likely and network not in before]
    return next((network for network in new if network.adapter == lost.adapter), None) or next(
        iter(new), None
    )


def _kind(adapter: QNetworkInterface) -> str:
    if adapter.flags() & _Flag.IsLoopBack:
        return LOOPBACK
    return {_Type.Wifi: WIFI, _Type.Ethernet: CABLE}.get(adapter.type(), VIRTUAL)

"""Addresses that other phones can reach. Nothing here touches the network."""

import ipaddress
from typing import Any
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request, url_for

EVERY_INTERFACE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "utun", "tun", "wg")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(sign in adapter.nice_name.lower() for sign in _VIRTUAL)
        for written in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            address = ipaddress.ip_address(written)
            if not (address.is_loopback or address.is_link_local):
                is_typical = written.startswith("192.168.")
                ranked.append(((is_virtual, not address.is_private, not is_typical), written))
    return [written for _, written in sorted(ranked)]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def origin(host: str, port: int | None, scheme: str = "http") -> str:
    bracketed = f"[{host}]" if ":" in host else host
    return f"{scheme}://{bracketed}:{port}" if port else f"{scheme}://{bracketed}"


def shared_origin() -> str | None:
    """Where another phone finds this server, or None when only this computer can."""
    here = urlsplit(request.host_url)
    host = here.hostname or ""
    if not is_loopback(host) and host not in EVERY_INTERFACE:
        return request.host_url.rstrip("/")
    listening = current_app.config["LISTEN_HOST"]
    if listens_everywhere():
        listening = next(iter(lan_addresses()), None)
    if listening is None or is_loopback(listening):
        return None
    return origin(listening, here.port, here.scheme)


def listens_everywhere() -> bool:
    """With no ``shared_origin``, this tells a missing network from a missing ``--lan``."""
    return current_app.config["LISTEN_HOST"] in EVERY_INTERFACE


def shared_url(endpoint: str, **values: Any) -> str:
    """A link to hand to someone else, who may not be in the club."""
    path = url_for(endpoint, club=None, **values)
    return (shared_origin() or request.host_url.rstrip("/")) + path

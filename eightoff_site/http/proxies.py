"""Whose word to take for where a client is."""

import logging
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import Any

from django.conf import settings

logger = logging.getLogger(__name__)

_untrusted = ""


def trusted_networks() -> list[IPv4Network | IPv6Network]:
    """Each IPv4 network comes twice, since `--host ::` sees 127.0.0.1 as ::ffff:127.0.0.1."""
    named = [ip_network(proxy) for proxy in settings.TRUSTED_PROXIES]
    mapped = [
        IPv6Network(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
        for network in named
        if network.version == 4
    ]
    return [*named, *mapped]


def untrusted_proxy() -> str:
    """The first address that forwarded a request to this process without being trusted."""
    return _untrusted


def report_untrusted(application: Any) -> Any:
    """Note and log the first forwarded request from a proxy that is not trusted."""
    trusted = trusted_networks()

    async def watching(scope: Any, receive: Any, send: Any) -> None:
        global _untrusted
        if not _untrusted and scope.get("client") and b"x-forwarded-for" in dict(scope["headers"]):
            peer = ip_address(scope["client"][0])
            if not any(peer in network for network in trusted):
                _untrusted = str(getattr(peer, "ipv4_mapped", None) or peer)
                logger.warning(
                    "Forwarded requests are arriving from %s. If that is your proxy, add it to "
                    "EIGHTOFF_TRUSTED_PROXIES, or all players will share one address’s limits.",
                    _untrusted,
                )
        await application(scope, receive, send)

    return watching

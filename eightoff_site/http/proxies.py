"""Whose word to take for where a client is."""

import logging
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import Any

from django.conf import settings

logger = logging.getLogger(__name__)


def trusted_networks() -> list[IPv4Network | IPv6Network]:
    """Each IPv4 network comes twice, since `--host ::` sees 127.0.0.1 as ::ffff:127.0.0.1."""
    named = [ip_network(proxy) for proxy in settings.TRUSTED_PROXIES]
    mapped = [
        IPv6Network(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
        for network in named
        if network.version == 4
    ]
    return [*named, *mapped]


def report_untrusted(application: Any) -> Any:
    """Log the first forwarded request from a proxy that is not trusted. Nothing else shows it."""
    trusted, is_reported = trusted_networks(), False

    async def watching(scope: Any, receive: Any, send: Any) -> None:
        nonlocal is_reported
        if not is_reported and scope.get("client") and b"x-forwarded-for" in dict(scope["headers"]):
            peer = ip_address(scope["client"][0])
            if not any(peer in network for network in trusted):
                is_reported = True
                logger.warning(
                    "Forwarded requests are arriving from %s. If that is your proxy, add it to "
                    "EIGHTOFF_TRUSTED_PROXIES, or all players will share one address’s limits.",
                    getattr(peer, "ipv4_mapped", None) or peer,
                )
        await application(scope, receive, send)

    return watching

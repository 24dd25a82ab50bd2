"""Whether phones can reach this computer, and what else they might try."""

from typing import TypedDict
from urllib.parse import urlsplit

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from accounts.address import LOOPBACK, last_listening, network_addresses, room_url
from accounts.clients import address_of

REMEMBERED_SECONDS = 30 * 60  # long enough for one class, and not for the last building's wifi


class Reach(TypedDict):
    is_laptop: bool
    only_itself: bool  # started with --host set to this computer alone
    no_network: bool
    other_urls: list[str]


def note_visit(request: HttpRequest) -> None:
    address = address_of(request)
    if not is_reached() and address not in ("127.0.0.1", "::/64", *network_addresses()):
        cache.set("reached", True, REMEMBERED_SECONDS)


def is_reached() -> bool:
    """Another device has lately opened the join page."""
    return bool(cache.get("reached"))


def reach_of(request: HttpRequest) -> Reach:
    shown, listening, addresses = urlsplit(room_url(request)), last_listening(), network_addresses()
    is_laptop = not settings.PUBLIC_URL
    others = [address for address in addresses if address != shown.hostname]
    return Reach(
        is_laptop=is_laptop,
        only_itself=is_laptop and listening.host in LOOPBACK,
        no_network=is_laptop and not addresses,
        other_urls=[f"{address}:{shown.port or 80}" for address in others if listening.on_every_address],
    )

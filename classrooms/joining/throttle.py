"""Slows the guessing of codes without locking out a campus that shares one address.

An address that has used up its wrong guesses is refused whether its code is right or wrong, so guessing tells
it nothing. The exception is a session that the address already belongs to: there a right code always works.
"""

import time

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.clients import address_of, count
from classrooms.models import Session
from games.refused import Refused

WRONG_CODES_A_MINUTE = 100
TRUST_SECONDS = 6 * 3600


def trust(request: HttpRequest, session: Session) -> None:
    """For the address of an instructor of the session, or of a student who has joined it."""
    cache.set(_trusted(request, session), True, TRUST_SECONDS)


def count_wrong_code(request: HttpRequest) -> None:
    count(_counter(request, "wrong"), 120)


def count_join(request: HttpRequest, session: Session) -> None:
    trust(request, session)
    count(_counter(request, "joined"), 120)


def check(request: HttpRequest, session: Session | None) -> None:
    # A bigger room mistypes more.
    allowed = WRONG_CODES_A_MINUTE + cache.get(_counter(request, "joined"), 0) // 2
    if cache.get(_counter(request, "wrong"), 0) >= allowed and not (
        session and cache.get(_trusted(request, session))
    ):
        raise Refused(
            429, _("Too many wrong codes have come from this network. Check yours, and wait a minute.")
        )


def _counter(request: HttpRequest, what: str) -> str:
    return f"codes:{what}:{address_of(request)}:{int(time.time() // 60)}"


def _trusted(request: HttpRequest, session: Session) -> str:
    return f"codes:trusted:{address_of(request)}:{session.id}"

"""Tells a service that is away for now from a fault in the program."""

import logging
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from django.db import InterfaceError, OperationalError
from kombu.exceptions import OperationalError as BrokerError
from redis import RedisError

logger = logging.getLogger(__name__)
T = TypeVar("T")

DATABASE_AWAY = (OperationalError, InterfaceError)
REDIS_AWAY = (RedisError, BrokerError)
AWAY = (*DATABASE_AWAY, *REDIS_AWAY)
LONGEST_REST_SECONDS = 10

_quiet_until = 0.0


def cause(fault: BaseException) -> str:
    """The first line only: those after it can quote a row."""
    return str(fault).strip().partition("\n")[0]


def report_database_away(fault: BaseException) -> None:
    """A whole room meets an outage at once, and one line in a while says enough."""
    global _quiet_until
    if monotonic() >= _quiet_until:
        _quiet_until = monotonic() + LONGEST_REST_SECONDS
        logger.warning("The database could not be used: %s", cause(fault))


class RedisBreaker:
    """After a failure Redis is left alone for a moment, so that a silent one cannot hold up every move."""

    def __init__(self, purpose: str) -> None:
        self._purpose = purpose
        self._resting_until: float | None = None

    def call(self, work: Callable[[], T], otherwise: Callable[[], T]) -> T:
        started = monotonic()
        if self._resting_until is None or started >= self._resting_until:
            try:
                answer = work()
            except REDIS_AWAY as fault:
                if self._resting_until is None:
                    logger.warning("Redis does not answer for %s: %s", self._purpose, cause(fault))
                now = monotonic()
                # A refusal costs nothing to ask for again; a timeout does.
                self._resting_until = now + min(10 * (now - started), LONGEST_REST_SECONDS)
            else:
                self._resting_until = None
                return answer
        return otherwise()

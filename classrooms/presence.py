"""Who is here. A student stays present only while they keep being heard from, so nobody has to say goodbye."""

import logging
from collections.abc import Iterable
from uuid import UUID

from django.core.cache import cache
from redis import RedisError

logger = logging.getLogger(__name__)

PRESENT_SECONDS = 15


def mark(*student_ids: UUID) -> None:
    try:
        cache.set_many({f"present:{student_id}": True for student_id in student_ids}, PRESENT_SECONDS)
    except RedisError:
        logger.warning("Redis does not answer, so presence is not recorded")


def present(student_ids: Iterable[UUID]) -> set[UUID]:
    keys = {f"present:{student_id}": student_id for student_id in student_ids}
    try:
        return {keys[key] for key in cache.get_many(keys)}
    except RedisError:
        return set()

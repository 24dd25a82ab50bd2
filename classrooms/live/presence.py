"""Who is here. A student stays present only while they keep being heard from, so nobody has to say goodbye."""

from collections.abc import Iterable
from uuid import UUID

from django.core.cache import cache

PRESENT_SECONDS = 15


def mark(*student_ids: UUID) -> None:
    cache.set_many({f"present:{student_id}": True for student_id in student_ids}, PRESENT_SECONDS)


def present(student_ids: Iterable[UUID]) -> set[UUID]:
    keys = {f"present:{student_id}": student_id for student_id in student_ids}
    return {keys[key] for key in cache.get_many(keys)}

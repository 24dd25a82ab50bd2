"""Reviews each game as it ends. What is due is read from the database, so a restart loses nothing."""

import logging
from datetime import timedelta
from uuid import UUID

import msgspec
from celery import shared_task
from django.conf import settings
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from classrooms.models import GameReview
from games.analysis.review import review
from games.models import Game
from games.records import record_of
from games.runtime.background import JOBS

logger = logging.getLogger(__name__)

AT_ONCE = settings.REVIEWS_AT_ONCE  # so that a hundred games ending at the bell leave room for other jobs
MOST_FAILURES = 3
# Work whose process died is handed out again once its lease has run out.
LEASE = timedelta(seconds=10)
LEASE_AN_ENTRY = timedelta(seconds=0.08)


def unreviewed() -> QuerySet[Game]:
    finished = Game.objects.exclude(ending="").exclude(table=None)
    return finished.filter(Q(review__version=None) | Q(review__version__lt=F("version")))


def hand_out_reviews() -> None:
    """The newest games first: a class that is waiting comes before any backlog."""
    now = timezone.now()
    busy = list(GameReview.objects.filter(leased_until__gt=now).values_list("game", flat=True))
    waiting = unreviewed().exclude(id__in=busy).order_by("-last_entry_at")
    for game_id, entries in waiting.values_list("id", "entry_count")[: max(0, AT_ONCE - len(busy))]:
        GameReview.objects.get_or_create(game_id=game_id)
        free = GameReview.objects.filter(game=game_id).exclude(leased_until__gt=now)
        if free.update(leased_until=now + LEASE + entries * LEASE_AN_ENTRY):
            JOBS.enqueue(review_then_next, str(game_id))


@shared_task(name="classrooms.review_game")
def review_then_next(game_id: str) -> None:
    review_game(UUID(game_id))
    hand_out_reviews()


def review_game(game_id: UUID) -> None:
    """Harmless to run twice. A game that changes meanwhile gets a newer version, and so another review."""
    stored = GameReview.objects.filter(game=game_id)
    game = unreviewed().filter(id=game_id).first()
    if game is None:
        stored.update(leased_until=None)
        return
    try:
        result = JOBS.compute(review, record_of(game, with_secret_zones=False))
    except Exception:
        logger.exception("The review of game %s failed", game_id)
        stored.update(failures=F("failures") + 1)  # the lease stays, as a pause before the next try
        stored.filter(failures__gte=MOST_FAILURES).update(
            version=game.version, result=None, leased_until=None
        )
    else:
        stored.update(version=game.version, result=msgspec.to_builtins(result), failures=0, leased_until=None)

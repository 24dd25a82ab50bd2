"""Reads stored reviews, for the review's pages and for whatever else wants their figures."""

from typing import Literal, TypeAlias
from uuid import UUID

import msgspec
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from classrooms import access
from classrooms.models import GameReview, Table
from classrooms.visitors import Visitor
from games.analysis.review import Review
from games.models import Game
from games.refused import Refused

ReviewStatus: TypeAlias = Literal["playing", "waiting", "ready", "failed"]


def current_reviews() -> QuerySet[GameReview]:
    return GameReview.objects.filter(version=F("game__version"))


def review_of(game: Game) -> tuple[ReviewStatus, Review | None]:
    if not game.ending:
        return "playing", None
    stored = GameReview.objects.filter(game=game, version=game.version).first()
    if stored is None:
        return "waiting", None
    return ("failed", None) if stored.result is None else ("ready", msgspec.convert(stored.result, Review))


def table_to_review(visitor: Visitor, game_id: UUID) -> tuple[Table, access.Place]:
    """Staff always may; a student only after the game, and only while the instructor allows it."""
    place = access.place_at(visitor, game_id)
    table = Table.objects.select_related("game", "session").filter(game=game_id).first()
    if table is None:
        raise Refused(404, _("Only games played in a session are reviewed."))
    if not place.is_staff and not (table.game.ending and table.session.show_reviews):
        raise Refused(404, _("The review opens after your game, when your instructor allows it."))
    return table, place

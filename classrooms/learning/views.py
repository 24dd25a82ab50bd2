from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from classrooms import access
from classrooms.learning import limits, practice
from classrooms.play.desk import desk_of
from classrooms.visitors import Visitor, visitor_with_cookies
from games.bots import BOTS, DEFAULT_BOT
from scenarios.formats import FORMATS


@never_cache
@ensure_csrf_cookie
def practice_menu(request: HttpRequest) -> HttpResponse:
    visitor = visitor_with_cookies(request)
    games = practice.games_of(visitor.device)
    context = {
        "unfinished": [game for game in games if not game["ending"]],
        "finished": [game for game in games if game["ending"]],
        "bests": practice.bests_of(visitor.device),
        "bots": [(bot.name, practice.bot_title(bot.name), _(bot.character)) for bot in BOTS.values()],
        "default_bot": DEFAULT_BOT,
        "formats": FORMATS.values(),
        "kept_days": limits.KEPT_FOR.days,
    }
    return render(request, "learning/practice_menu.html", {**context, **_waiting(visitor)})


@never_cache
@ensure_csrf_cookie
def practice_table(request: HttpRequest, game_id: UUID) -> HttpResponse:
    visitor = visitor_with_cookies(request)
    context = {"practice": practice.summary(access.practice_for(visitor, game_id))}
    return render(request, "learning/practice.html", {**context, **_waiting(visitor)})


def _waiting(visitor: Visitor) -> dict[str, object]:
    """The desk of a student whose class is not over, so that the page can call them back to it."""
    student = access.current_student(visitor)
    return {"desk": desk_of(student) if student and student.session.status != "ended" else None}

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from classrooms.debrief.views import after_class
from classrooms.review.stored import table_to_review
from classrooms.visitors import visitor_with_cookies
from games.refused import Refused


@never_cache
def review(request: HttpRequest, game_id: UUID) -> HttpResponse:
    try:
        table, place = table_to_review(visitor_with_cookies(request), game_id)
    except Refused as refusal:
        return render(request, "review/closed.html", {"why": refusal.detail}, status=refusal.status)
    return render(request, "review/review.html", {"table": table, "session": table.session, "place": place})


@never_cache
@login_required
def reviews(request: HttpRequest, session_id: UUID) -> HttpResponse:
    return render(request, "review/reviews.html", after_class(request, session_id))

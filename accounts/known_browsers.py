"""A browser that has signed in before has tries of its own, which nobody else's guessing uses up."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts.models import Instructor
from accounts.tokens import digest, new_secret

COOKIE = "ofmos_known"
COOKIE_AGE = timedelta(days=400)
ACCOUNTS_A_BROWSER = 20  # a lectern's computer is shared


def mark_for(request: HttpRequest, email: str) -> str | None:
    """What sets this browser apart, if it has signed in to that account."""
    return next((mark for mark in _marks(request) if mark.startswith(_account(email))), None)


@receiver(user_logged_in)
def note_sign_in(request: HttpRequest, user: Instructor, **signal: Any) -> None:
    request.META[COOKIE] = user.email


class RememberBrowsers(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if email := request.META.get(COOKIE):
            others = [mark for mark in _marks(request) if not mark.startswith(_account(email))]
            marks = [_account(email) + new_secret()[:16], *others][:ACCOUNTS_A_BROWSER]
            response.set_signed_cookie(
                COOKIE,
                ".".join(marks),
                max_age=COOKIE_AGE,
                httponly=True,
                samesite="Lax",
                secure=settings.SESSION_COOKIE_SECURE,
            )
        return response


def _marks(request: HttpRequest) -> list[str]:
    return [mark for mark in (request.get_signed_cookie(COOKIE, "") or "").split(".") if mark]


def _account(email: str) -> str:
    return digest(email)[:32]

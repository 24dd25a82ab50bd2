"""Slows the guessing of passwords, and changes them."""

from django.contrib.auth.password_validation import validate_password
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import known_browsers
from accounts.clients import address_of, count
from accounts.models import Instructor
from accounts.tokens import digest

TRIES = 10
TRIES_AN_ACCOUNT = 100  # from all the browsers that have never signed in to it
TRIES_SECONDS = 300
TOO_MANY_TRIES = _("Too many tries. Wait five minutes, then try again.")


def may_guess(guesser: str, tries: int = TRIES) -> bool:
    """Counts one more try."""
    return count(_key(guesser), TRIES_SECONDS) <= tries


def count_sign_in(request: HttpRequest, email: str) -> str:
    """Whose try this is. No count goes by address alone, which would lock out a campus."""
    mark = known_browsers.mark_for(request, email)
    if mark and may_guess(mark):
        return mark
    guesser = f"{address_of(request)} {email}"
    if not (may_guess(guesser) and may_guess(email, TRIES_AN_ACCOUNT)):
        raise ValidationError(TOO_MANY_TRIES)
    return guesser


def forget_guesses(guesser: str) -> None:
    cache.delete(_key(guesser))


def change_password(instructor: Instructor, current: str, new: str) -> None:
    """Needs the current one, so that a laptop left open or a leaked token cannot take the account."""
    if not may_guess(str(instructor.id)):
        raise ValidationError(TOO_MANY_TRIES)
    if not instructor.check_password(current):
        raise ValidationError(_("That is not your current password."))
    forget_guesses(str(instructor.id))
    validate_password(new)
    instructor.set_password(new)
    with transaction.atomic():
        instructor.save(update_fields=["password"])
        instructor.password_links.all().delete()


def _key(guesser: str) -> str:
    return "guesses:" + digest(guesser)

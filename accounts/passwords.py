"""Slows the guessing of passwords, and changes them."""

from django.contrib.auth.password_validation import validate_password
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.models import Instructor
from accounts.tokens import digest

TRIES = 10
TRIES_SECONDS = 300
TOO_MANY_TRIES = _("Too many tries. Wait five minutes, then try again.")


def may_guess(guesser: str) -> bool:
    """Counts one more try."""
    key = _key(guesser)
    if cache.add(key, 1, TRIES_SECONDS):
        return True
    try:
        return cache.incr(key) <= TRIES
    except ValueError:  # the count expired just now
        return True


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

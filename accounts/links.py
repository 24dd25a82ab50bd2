"""One-time links. Opening one changes nothing, since mail scanners open links: only its form spends it."""

from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.urls import reverse
from django.utils import timezone

from accounts.models import Instructor, PasswordLink
from accounts.tokens import digest, new_secret

LIFETIME = timedelta(days=7)


def password_link(instructor: Instructor | None, *, revokes_tokens: bool = False) -> str:
    secret = new_secret()
    PasswordLink.objects.create(
        instructor=instructor,
        digest=digest(secret),
        expires_at=timezone.now() + LIFETIME,
        revokes_tokens=revokes_tokens,
    )
    # Among this app's routes alone: to load every other would take a command seconds.
    return reverse("welcome", "accounts.urls", args=[secret])


def account_for(email: str) -> tuple[Instructor, bool]:
    """The account with that address, and whether it is new. A new one has no password until a link sets it."""
    return Instructor.objects.get_or_create(email=email.lower(), defaults={"password": make_password(None)})


def first_run_link() -> str | None:
    return None if Instructor.objects.exists() else password_link(None)


def open_link(secret: str) -> PasswordLink | None:
    link = PasswordLink.objects.filter(digest=digest(secret), expires_at__gt=timezone.now()).first()
    if link and link.instructor is None and Instructor.objects.exists():
        return None
    return link


def spend(link: PasswordLink) -> bool:
    """Uses up the link and its instructor's other links. False if someone else just did."""
    deleted, _ = PasswordLink.objects.filter(instructor=link.instructor).delete()
    if deleted and link.revokes_tokens and link.instructor:
        link.instructor.tokens.all().delete()
        link.instructor.identities.all().delete()
    return deleted > 0

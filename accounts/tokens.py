"""Secrets that are shown once and stored only as a digest."""

import secrets
from hashlib import sha256

from accounts.models import ApiToken, Instructor


def new_secret() -> str:
    return secrets.token_hex(20)


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def issue_token(instructor: Instructor, name: str) -> str:
    secret = new_secret()
    ApiToken.objects.create(instructor=instructor, name=name, digest=digest(secret))
    return secret


def instructor_with_token(secret: str) -> Instructor | None:
    return Instructor.objects.filter(tokens__digest=digest(secret)).first()

import uuid
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models


class InstructorManager(BaseUserManager["Instructor"]):
    def get_by_natural_key(self, username: str | None) -> "Instructor":
        return self.get(email=(username or "").strip().lower())


class Instructor(AbstractBaseUser):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    email = models.EmailField(unique=True)  # in lower case
    name = models.CharField(max_length=80, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[InstructorManager] = InstructorManager()

    USERNAME_FIELD = "email"

    def __str__(self) -> str:
        return self.name or self.email

    @property
    def is_administrator(self) -> bool:
        """The server's first instructor, who alone may add colleagues and reset their passwords."""
        return self == Instructor.objects.earliest("created_at", "id")


class ApiToken(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    instructor = models.ForeignKey(Instructor, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)


class PasswordLink(models.Model):
    """A one-time link that sets a password. With no instructor, it creates the first one."""

    instructor = models.ForeignKey(Instructor, models.CASCADE, null=True, related_name="password_links")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    revokes_tokens = models.BooleanField(default=False)


class SchoolIdentity(models.Model):
    """Who an instructor is to a learning platform or to the school's sign-in. Never an email address."""

    class Kind(models.TextChoices):
        LTI = "lti"
        OIDC = "oidc"

    instructor = models.ForeignKey(Instructor, models.CASCADE, related_name="identities")
    kind = models.CharField(max_length=4, choices=Kind)
    issuer = models.CharField(max_length=255)
    client_id = models.CharField(max_length=255)
    subject = models.CharField(max_length=255)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "issuer", "client_id", "subject"], name="one_account_each"
            )
        ]

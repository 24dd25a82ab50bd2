import uuid

from django.db import models
from django.utils import timezone

from classrooms.models.courses import RosterEntry
from classrooms.models.sessions import Session, Team

MAX_NAME_LENGTH = 80


class Student(models.Model):
    """A person in one session. There is no account: a device proves who they are."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    session = models.ForeignKey(Session, models.CASCADE, related_name="students")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="members")
    roster_entry = models.ForeignKey(RosterEntry, models.SET_NULL, null=True, related_name="claims")
    joined_at = models.DateTimeField(default=timezone.now)
    teamed_at = models.DateTimeField(default=timezone.now)  # its earlier chat and journal are closed to them
    tutorial_done_at = models.DateTimeField(null=True)
    removed_at = models.DateTimeField(null=True)  # the row stays, so that exports can name their moves

    class Meta:
        ordering = ["joined_at", "id"]
        constraints = [models.UniqueConstraint(fields=["session", "roster_entry"], name="one_claim_a_name")]


class Device(models.Model):
    """A browser's cookie or a program's token. It may have joined several sessions; `current` is the last."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    digest = models.CharField(max_length=64, unique=True)
    students = models.ManyToManyField(Student, related_name="devices")
    current = models.ForeignKey(Student, models.SET_NULL, null=True, related_name="+")
    tutorial_done_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)


class RejoinPass(models.Model):
    """Lets another device into a student's seat, once."""

    student = models.OneToOneField(Student, models.CASCADE, related_name="rejoin_pass")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    lender = models.ForeignKey(Student, models.CASCADE, null=True, related_name="+")  # a teammate who gave it


class Loan(models.Model):
    """A device that is in a student's seat by a teammate's pass."""

    device = models.ForeignKey(Device, models.CASCADE, related_name="+")
    student = models.ForeignKey(Student, models.CASCADE, related_name="+")
    lender = models.ForeignKey(Student, models.CASCADE, related_name="+")

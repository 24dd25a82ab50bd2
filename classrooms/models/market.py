"""Hot zones that an instructor injected, and which tables met them."""

import uuid

from django.db import models
from django.utils import timezone

from classrooms.models.sessions import Session, Table


class Injection(models.Model):
    """Its id is the zone's `id` in the record of every treated table."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    session = models.ForeignKey(Session, models.CASCADE, related_name="injections")
    match = models.PositiveSmallIntegerField()
    zone = models.JSONField()  # headline, cells, on and amount
    card = models.CharField(max_length=40, blank=True)
    rounds = models.PositiveIntegerField(null=True)  # how long; null: to the end
    starts_in = models.PositiveIntegerField(default=1)  # rounds after the one being played
    warning = models.BooleanField(default=True)  # announced at once, and not as it begins
    whole_room = models.BooleanField()  # no tables were chosen, so those that open later are included
    half = models.BooleanField(default=False)
    first_round = models.PositiveIntegerField()  # at the table that was furthest behind, and at later ones
    made_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)  # when it was cancelled or cut short
    saved_to = models.CharField(max_length=60, blank=True)  # the slug of the scenario that it was added to

    class Meta:
        ordering = ["made_at"]


class Exposure(models.Model):
    """A table's part in an injection: treated, or drawn into its control group."""

    injection = models.ForeignKey(Injection, models.CASCADE, related_name="exposures")
    table = models.ForeignKey(Table, models.CASCADE, related_name="exposures")
    treated = models.BooleanField()
    # At a control table, the rounds that it would have covered.
    first_round = models.PositiveIntegerField()
    last_round = models.PositiveIntegerField(null=True)  # before `first_round` if it was cancelled in time

    class Meta:
        ordering = ["table__number"]
        constraints = [models.UniqueConstraint(fields=["injection", "table"], name="one_exposure_a_table")]

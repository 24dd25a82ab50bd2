from django.db import models
from django.utils import timezone

from classrooms.models.sessions import Table
from games.models import Game


class WhatIf(models.Model):
    """A copy of a table's game that staff play on. It has no table of its own, so it counts nowhere."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="what_if")
    table = models.ForeignKey(Table, models.CASCADE, related_name="what_ifs")
    entries = models.PositiveIntegerField()  # kept from the original
    round = models.PositiveIntegerField()
    made_at = models.DateTimeField(default=timezone.now)

"""What a device has done outside any class: practice games and lessons."""

from django.db import models
from django.utils import timezone

from classrooms.models.students import Device
from games.models import Game


class PracticeKind(models.TextChoices):
    ALONE = "alone"
    BOTS = "bots"
    FRIENDS = "friends"


class Practice(models.Model):
    """A game outside any class. Its device plays every seat that no bot does."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="practice")
    device = models.ForeignKey(Device, models.CASCADE, related_name="practices")
    kind = models.CharField(max_length=10, choices=PracticeKind)
    names = models.JSONField()  # in seat order
    best_before = models.PositiveIntegerField(null=True)  # the best that stood when a lone game ended


class PersonalBest(models.Model):
    """Outlives the game that set it."""

    device = models.ForeignKey(Device, models.CASCADE, related_name="bests", db_index=False)
    rules = models.CharField(max_length=20)
    rounds = models.PositiveIntegerField()
    cash = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["device", "rules", "rounds"], name="one_best_a_limit")]


class LessonDone(models.Model):
    device = models.ForeignKey(Device, models.CASCADE, related_name="lessons_done", db_index=False)
    lesson = models.CharField(max_length=40)
    done_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["device", "lesson"], name="one_mark_a_lesson")]

import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("setup", models.JSONField()),
                ("zones", models.JSONField(default=list)),
                ("seed", models.CharField(default=games.models.new_seed, max_length=64)),
                ("bots", models.JSONField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("take_backs", models.PositiveIntegerField(default=0)),
                ("snapshot", models.TextField(default="")),
                ("entry_count", models.PositiveIntegerField(default=0)),
                ("round", models.PositiveIntegerField(default=1)),
                ("turn", models.PositiveSmallIntegerField(null=True)),
                ("ending", models.CharField(blank=True, max_length=16)),
                ("last_entry", models.JSONField(null=True)),
                ("last_move", models.JSONField(null=True)),
                ("turn_seconds", models.PositiveIntegerField(null=True)),
                ("paused_at", models.DateTimeField(null=True)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("turn_started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("last_entry_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("due_at", models.DateTimeField(db_index=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("action", models.CharField(max_length=40)),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "made_by",
                    models.CharField(
                        choices=[
                            ("student", "Student"),
                            ("bot", "Bot"),
                            ("clock", "Clock"),
                            ("instructor", "Instructor"),
                        ],
                        max_length=10,
                    ),
                ),
                ("player", models.CharField(blank=True, max_length=40)),
                ("key", models.CharField(blank=True, max_length=200)),
                ("note", models.CharField(blank=True, max_length=200)),
                ("seconds", models.FloatField()),
                ("made_at", models.DateTimeField()),
                ("taken_back_at", models.DateTimeField(null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["game", "key"], name="entry_by_key")],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("taken_back_at", None)),
                        fields=("game", "number"),
                        name="one_entry_a_number",
                    )
                ],
            },
        ),
    ]

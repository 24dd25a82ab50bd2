import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0005_reflections"),
        ("scenarios", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="session",
            name="scenario",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="scenarios.scenariocopy",
            ),
        ),
        migrations.CreateModel(
            name="Injection",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("match", models.PositiveSmallIntegerField()),
                ("zone", models.JSONField()),
                ("card", models.CharField(blank=True, max_length=40)),
                ("rounds", models.PositiveIntegerField(null=True)),
                ("starts_in", models.PositiveIntegerField(default=1)),
                ("warning", models.BooleanField(default=True)),
                ("whole_room", models.BooleanField()),
                ("half", models.BooleanField(default=False)),
                ("first_round", models.PositiveIntegerField()),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(null=True)),
                ("saved_to", models.CharField(blank=True, max_length=60)),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="injections",
                        to="classrooms.session",
                    ),
                ),
            ],
            options={
                "ordering": ["made_at"],
            },
        ),
        migrations.CreateModel(
            name="Exposure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("treated", models.BooleanField()),
                ("first_round", models.PositiveIntegerField()),
                ("last_round", models.PositiveIntegerField(null=True)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="exposures",
                        to="classrooms.table",
                    ),
                ),
                (
                    "injection",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="exposures",
                        to="classrooms.injection",
                    ),
                ),
            ],
            options={
                "ordering": ["table__number"],
                "constraints": [
                    models.UniqueConstraint(fields=("injection", "table"), name="one_exposure_a_table")
                ],
            },
        ),
    ]

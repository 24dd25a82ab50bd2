import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0006_market"),
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="session",
            name="played_by_bots",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="session",
            name="show_reports",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="WhatIf",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="what_if",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("entries", models.PositiveIntegerField()),
                ("round", models.PositiveIntegerField()),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="what_ifs",
                        to="classrooms.table",
                    ),
                ),
            ],
        ),
    ]

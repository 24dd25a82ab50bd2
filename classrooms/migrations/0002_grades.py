import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Grading",
            fields=[
                (
                    "session",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="grading",
                        serialize=False,
                        to="classrooms.session",
                    ),
                ),
                ("result", models.PositiveSmallIntegerField(default=15)),
                ("decisions", models.PositiveSmallIntegerField(default=25)),
                ("participation", models.PositiveSmallIntegerField(default=20)),
                ("reflection", models.PositiveSmallIntegerField(default=25)),
                ("ratings", models.PositiveSmallIntegerField(default=15)),
                ("last_place", models.PositiveSmallIntegerField(default=50)),
                ("points", models.PositiveSmallIntegerField(default=100)),
                ("column", models.CharField(blank=True, max_length=200)),
            ],
        ),
        migrations.CreateModel(
            name="GradeOverride",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("percent", models.FloatField(null=True)),
                ("reason", models.CharField(blank=True, max_length=200)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "made_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "roster_entry",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="overrides",
                        to="classrooms.rosterentry",
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="overrides",
                        to="classrooms.session",
                    ),
                ),
                (
                    "student",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="override",
                        to="classrooms.student",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("session", "roster_entry"), name="one_override_each")
                ],
            },
        ),
    ]

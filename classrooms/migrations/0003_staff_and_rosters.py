import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0002_learning"),
    ]

    operations = [
        migrations.AddField(
            model_name="rosterentry",
            name="platform_id",
            field=models.CharField(blank=True, max_length=254),
        ),
        migrations.AlterField(
            model_name="rosterentry",
            name="identity",
            field=models.JSONField(default=list),
        ),
        migrations.AlterField(
            model_name="rosterentry",
            name="name",
            field=models.CharField(max_length=254),
        ),
        migrations.AlterField(
            model_name="rosterentry",
            name="section",
            field=models.CharField(blank=True, max_length=254),
        ),
        migrations.AlterField(
            model_name="rosterentry",
            name="student_id",
            field=models.CharField(blank=True, max_length=254),
        ),
        migrations.AlterField(
            model_name="rosterentry",
            name="team",
            field=models.CharField(blank=True, max_length=254),
        ),
        migrations.AlterField(
            model_name="rosterentry",
            name="username",
            field=models.CharField(blank=True, max_length=254),
        ),
        migrations.AlterField(
            model_name="session",
            name="section",
            field=models.CharField(blank=True, max_length=254),
        ),
        migrations.AlterField(
            model_name="team",
            name="roster_team",
            field=models.CharField(blank=True, max_length=254),
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("assistant", "Assistant"),
                            ("instructor", "Co-instructor"),
                            ("owner", "Owner"),
                        ],
                        max_length=12,
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=80)),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField()),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="classrooms.staff",
                    ),
                ),
            ],
        ),
    ]

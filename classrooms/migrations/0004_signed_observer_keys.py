from django.db import migrations, models

import games.models


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0003_learning_platforms")]

    operations = [
        migrations.RenameField("session", "observer_key", "observer_salt"),
        migrations.AlterField(
            "session", "observer_salt", models.CharField(default=games.models.new_seed, max_length=64)
        ),
    ]

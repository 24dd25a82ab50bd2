"""The Celery application, used when REDIS_URL is set: `celery -A ofmos_site worker`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ofmos_site.settings")

app = Celery("ofmos")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.autodiscover_tasks(["classrooms.review"])
app.set_default()


def work_beside_server() -> None:
    """The worker that `ofmos serve` starts as its child."""
    from games.background import end_with_parent

    end_with_parent()
    app.worker_main(["--quiet", "worker", "--pool=threads", "--concurrency=4", "--loglevel=WARNING"])

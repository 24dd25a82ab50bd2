from django.apps import AppConfig
from django.conf import settings


class SiteConfig(AppConfig):
    name = "ofmos_site"

    def ready(self) -> None:
        if settings.REDIS_URL:
            import ofmos_site.celery  # noqa: F401

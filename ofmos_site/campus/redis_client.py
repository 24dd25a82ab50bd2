from functools import cache

from django.conf import settings
from redis import Redis

from ofmos_site.environment import REDIS_OPTIONS


@cache
def redis_client() -> Redis:
    """One pool of connections for the process, safe to use from any thread."""
    return Redis.from_url(settings.REDIS_URL, **REDIS_OPTIONS)

"""The whole server: pages, API, sockets and static files, with the pacer beside them."""

import asyncio
import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ofmos_site.settings")
django_application = get_asgi_application()

from classrooms.urls import sockets  # noqa: E402
from ofmos_site import assets, pacer  # noqa: E402

# Django gives each request a thread and a database connection. A whole room at once waits here instead.
_requests_at_once = asyncio.Semaphore(8)


async def _pages(scope: Any, receive: Any, send: Any) -> None:
    async with _requests_at_once:
        await django_application(scope, receive, send)


application = ProtocolTypeRouter(
    {
        "http": ServeStaticASGI(
            _pages,
            root=assets.compressed_copy(settings.STATIC_SOURCE, settings.DATA_DIR),
            prefix=settings.STATIC_URL,
            immutable_file_test=".",
        ),
        "websocket": URLRouter(sockets),
    }
)
pacer.start()

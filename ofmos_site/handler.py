"""Django's ASGI handler, answering each request in one piece on a lasting thread.

Django's own changes threads twice for every middleware, and opens the database anew for every request.
Together those cost more than most of our views.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase

from games.background import release_connection


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(32, "requests")

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await asyncio.wrap_future(self._threads.submit(copy_context().run, self._respond, request))

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            release_connection()

"""Counts requests and sockets, and names each request's route for the proxy's log."""

import time
from collections.abc import Awaitable, Callable
from typing import Any

from ofmos_site.monitoring.logs import route_of
from ofmos_site.monitoring.metrics import REQUESTS, SOCKETS

Application = Callable[[Any, Any, Any], Awaitable[None]]


def counted(application: Application) -> Application:
    async def count(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "websocket":
            with SOCKETS.track_inprogress():
                return await application(scope, receive, send)
        began, route = time.perf_counter(), route_of(scope["path"])

        async def answer(message: dict[str, Any]) -> None:
            if message["type"] == "http.response.start":
                REQUESTS.labels(route, message["status"]).observe(time.perf_counter() - began)
                message = {**message, "headers": [*message["headers"], (b"x-route", route.encode())]}
            await send(message)

        return await application(scope, receive, answer)

    return count

from typing import Any

from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown


class EagerConsumer(Consumer):
    """Celery's own waits longer and longer for Redis, up to half a minute, and bots would wait with it."""

    def ensure_connected(self, conn: Any) -> Any:
        conn.ensure_connection(interval_start=0.5, interval_step=0.5, interval_max=1, callback=maybe_shutdown)
        return super().ensure_connected(conn)

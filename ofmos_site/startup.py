"""What must hold before the server takes its first request."""

import os
import socket
import sys
from contextlib import suppress

import redis
from django.conf import settings
from django.core.management import CommandError

USUAL_PORT = 8000


def free_port(host: str, port: int | None) -> int:
    """The port asked for, or the first free one from 8000 on."""
    if port is not None and not 0 <= port <= 65535:
        raise CommandError("A port is a number up to 65535.")
    cause = ""
    for candidate in range(USUAL_PORT, USUAL_PORT + 20) if port is None else [port]:
        try:
            with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
                # On Windows this option would let two servers share a port.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
                probe.bind((host, candidate))
                return int(probe.getsockname()[1])
        except OSError as fault:
            cause = fault.strerror or str(fault)
    raise CommandError(
        f"Cannot listen on {host}, port {port or USUAL_PORT}: {cause}. Try another --port or --host."
    )


def check_redis() -> None:
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=5) as client:
            client.ping()
    except redis.RedisError as fault:
        raise CommandError(f"Redis does not answer ({fault}). Start it, or unset REDIS_URL.") from None


def allow_many_sockets() -> None:
    """macOS starts a program with room for 256 open files, fewer than a large class needs."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def share_the_interpreter() -> None:
    """A move gives up the interpreter at every query. While an export runs, each wait to get it back is this long."""
    sys.setswitchinterval(0.001)

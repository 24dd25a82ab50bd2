"""Starts a server on loopback, and reads what it costs."""

import os
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def clean_environment(**settings: str) -> dict[str, str]:
    """The laptop's defaults, whatever this shell has set."""
    ours = ("OFMOS_", "OTREE_", "DATABASE_URL", "REDIS_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)} | settings


class Running:
    """A server with all of its children."""

    def __init__(self, process_id: int) -> None:
        self.process = psutil.Process(process_id)

    def family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def megabytes(self) -> float:
        return float(sum(process.memory_info().rss for process in self.family())) / 1e6

    def own_megabytes(self) -> float:
        """On Linux. Memory that processes share, as PostgreSQL's do, is divided among them."""
        return float(sum(process.memory_full_info().pss for process in self.family())) / 1e6

    def processor_seconds(self) -> float:
        """With that of the children that have ended."""
        return sum(sum(process.cpu_times()[:4]) for process in self.family())


@contextmanager
def running(
    command: Sequence[str], port: int, folder: Path, environment: dict[str, str]
) -> Iterator[Running]:
    log = folder / "server.log"
    with log.open("wb") as output:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
    server = Running(process.pid)
    try:
        while not _answers(port):
            if process.poll() is not None:
                raise SystemExit(f"{command[0]} did not start:\n{log.read_text()}")
            time.sleep(0.1)
        yield server
    finally:
        with suppress(psutil.NoSuchProcess):
            for member in server.family():
                member.kill()
        process.wait()


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

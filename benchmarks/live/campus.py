"""The campus server of `deploy/`, as the tests run it: nginx with TLS, one web process, PostgreSQL and Redis."""

import json
import ssl
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks.live.ofmos import School
from benchmarks.live.servers import Running, clean_environment


@asynccontextmanager
async def campus_server() -> AsyncIterator[tuple[dict[str, Running], School]]:
    """Each of its parts by name, and the school that it serves."""
    command = [sys.executable, "-m", "tests.support.campus", "--webs", "1"]
    root, environment = Path(__file__).parents[2], clean_environment()
    with subprocess.Popen(command, cwd=root, env=environment, stdout=subprocess.PIPE) as stack:
        try:
            assert stack.stdout
            facts = json.loads(stack.stdout.readline())
            school = School(
                facts["url"], facts["token"], ssl.create_default_context(cafile=facts["certificate"])
            )
            async with school.http:
                yield {name.split("-")[0]: Running(id) for name, id in facts["processes"].items()}, school
        finally:
            stack.terminate()

"""A PostgreSQL and a Redis of the tests' own, on free loopback ports."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
import redis

from tests.support.server import free_port, until


@contextmanager
def postgres():
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    initdb = next((Path(path).resolve() for path in reversed(found) if path), None)
    if initdb is None:
        pytest.skip("needs PostgreSQL's initdb on PATH: apt install postgresql, or brew install postgresql")
    # PostgreSQL refuses to run as root.
    as_user = {"user": "postgres"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as folder:
        if as_user:
            shutil.chown(folder, "postgres")

        def run(*command):
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL, cwd=folder, **as_user)

        port, data, control = free_port(), f"{folder}/data", initdb.with_name("pg_ctl")
        run(initdb, "-D", data, "-U", "ofmos", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        options = f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        run(control, "start", "-w", "-D", data, "-l", f"{folder}/log", "-o", options)
        try:
            yield f"postgres://ofmos@127.0.0.1:{port}/postgres"
        finally:
            run(control, "stop", "-D", data, "-m", "immediate")


@contextmanager
def redis_server():
    program = shutil.which("redis-server")
    if program is None:
        pytest.skip("needs redis-server on PATH: apt install redis-server, or brew install redis")
    port = free_port()
    process = subprocess.Popen(
        [program, "--port", str(port), "--bind", "127.0.0.1", "--save", ""], stdout=subprocess.DEVNULL
    )

    def answers():
        try:
            return redis.Redis("127.0.0.1", port).ping()
        except redis.ConnectionError:
            return False

    try:
        until(answers)
        yield f"redis://127.0.0.1:{port}/0"
    finally:
        process.kill()
        process.wait()

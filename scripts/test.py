#!/usr/bin/env python3
"""Runs lint, types and every test. Arguments go to pytest."""

import os
import subprocess
import sys
import tempfile

from workshop import PROGRAMS, ROOT, prepare

CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports", "--no-logo"])


def main() -> None:
    prepare("requirements-dev.txt")
    failed = []
    with tempfile.TemporaryDirectory() as data:
        environment = {**os.environ, "OFMOS_DATA_DIR": data}
        # Without bytecode, each server that a test starts would compile the project again.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        for program, *arguments in (
            *CHECKS,
            ["pytest", "--numprocesses=4", "--dist=loadfile", "--no-loadscope-reorder", *sys.argv[1:]],
        ):
            print("\n==", program, *arguments, flush=True)
            if subprocess.call([str(PROGRAMS / program), *arguments], cwd=ROOT, env=environment):
                failed.append(program)
    if failed:
        sys.exit("Failed: " + ", ".join(failed))


if __name__ == "__main__":
    main()

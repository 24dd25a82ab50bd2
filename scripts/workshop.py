"""Makes `.venv` and installs the pinned versions into it, when that has not been done yet.

Run by whichever Python the user has, so it uses only the standard library and old syntax.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def prepare(requirements: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("OFMOS Classroom needs Python 3.11 or later. Get it from python.org.")
    # The folder's own path counts too: a `.venv` that has been moved points at the old place.
    sources = [(ROOT / name).read_bytes() for name in (requirements, "pyproject.toml")]
    wanted = hashlib.sha256(b"".join([*sources, os.fsencode(ROOT)])).hexdigest()
    stamp = VENV / (requirements + ".installed")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing OFMOS Classroom. This needs the internet, once, and takes a minute or two.", flush=True)
    if not PYTHON.exists() or subprocess.call([PYTHON, "-c", "import pip"], stderr=subprocess.DEVNULL):
        advice = "Python could not make .venv. On Debian or Ubuntu, install python3-venv first."
        _run([sys.executable, "-m", "venv", "--clear", str(VENV)], advice)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    advice = "The installation failed. Check the internet connection, then run this again."
    _run([*pip, "--requirement", str(ROOT / requirements)], advice)
    _run([*pip, "--no-deps", "--editable", str(ROOT)], advice)
    stamp.write_text(wanted)


def _run(command: "list[str]", advice: str) -> None:
    if subprocess.call(command):
        sys.exit(advice)

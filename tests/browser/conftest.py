import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import Devices

expect.set_options(timeout=45_000)  # only so that a broken test does not hang


@pytest.fixture(scope="module")
def chromium():
    # By module: while Playwright's event loop runs, Django refuses database calls in this thread.
    with sync_playwright() as playwright:
        # The first has no window to draw for each of a test's devices, and so is much the quickest.
        names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
        found = [
            os.environ.get("OFMOS_CHROMIUM"),
            *map(shutil.which, names),
            playwright.chromium.executable_path,
        ]
        path = next((path for path in found if path and Path(path).exists()), None)
        if path is None:
            pytest.skip("needs Chromium: put it on PATH, or run `playwright install chromium` from .venv")
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking", "--disable-gpu"]
        )
        yield browser
        browser.close()


@pytest.fixture
def devices(chromium):
    opened = Devices(chromium)
    yield opened
    opened.close()
    assert opened.errors == []

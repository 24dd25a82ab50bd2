from contextlib import ExitStack

import pytest

from tests.support.classroom import Caller
from tests.support.learning_platform import INSTRUCTOR, LearningPlatform
from tests.support.other_site import Surfer
from tests.support.school_provider import SchoolProvider, school_server


@pytest.fixture(scope="session")
def provider():
    with SchoolProvider() as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory, provider):
    with school_server(tmp_path_factory.mktemp("school"), provider) as running:
        assert running.instructor.get("account/")["is_administrator"]
        yield running


@pytest.fixture
def surfer(site):
    """Opens another browser."""
    with ExitStack() as opened:
        yield lambda: opened.enter_context(Surfer(site.url))


@pytest.fixture
def unregistered():
    with LearningPlatform() as running:
        yield running


@pytest.fixture
def lms(site, unregistered):
    unregistered.register_with(site.instructor)
    return unregistered


@pytest.fixture
def connect(lms, surfer):
    """An instructor's first launch, which makes their account and the course."""

    def launch():
        browser, subject = surfer(), lms.enrol("Prof. Okafor", INSTRUCTOR)
        page = lms.launch(browser, subject)
        assert page.url.path.startswith("/courses/"), page.text
        teacher = Caller(browser.send_json)
        teacher.browser, teacher.subject, teacher.path = browser, subject, page.url.path[1:]
        teacher.course = teacher.path.split("/")[1]
        return teacher

    return launch


@pytest.fixture
def teacher(connect):
    return connect()

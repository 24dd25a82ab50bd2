import io

import pytest
from django.test import Client


class CourseRoster:
    """A course's roster, through the REST API."""

    def __init__(self, instructor):
        self.instructor = instructor
        self.course = instructor.post("courses/", name="Strategy")["id"]
        self.path = f"courses/{self.course}/roster/"

    def do(self, step, text=None, **body):
        return self.instructor.post(f"{self.path}{step}/", **body, **({"text": text} if text else {}))

    def upload(self, step, content, **more):
        form = {"file": io.BytesIO(content), **more}
        return Client().post(f"/api/v1/{self.path}{step}/", form, headers=self.instructor.headers)

    def rows(self, *fields):
        return sorted(tuple(entry[field] for field in fields) for entry in self.instructor.get(self.path))

    def page(self, **query):
        client = Client()
        client.force_login(self.instructor.account)
        return client.get(f"/{self.path}", query)


@pytest.fixture
def roster(instructor):
    return CourseRoster(instructor)

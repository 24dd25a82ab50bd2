from typing import TypedDict

from rest_framework.request import Request
from rest_framework.response import Response

from classrooms import access
from classrooms.api import Body, Endpoint, LineField, describe
from classrooms.courses import services
from classrooms.models import Course, Role


class CourseBody(Body):
    name = LineField(max_length=120)
    term = LineField(max_length=60, required=False, allow_blank=True)


class CourseAnswer(TypedDict):
    id: str
    name: str
    term: str
    role: str


def course_answer(course: Course, role: str) -> CourseAnswer:
    return CourseAnswer(id=str(course.id), name=course.name, term=course.term, role=role)


class Courses(Endpoint):
    @describe("list_courses", answer=list[CourseAnswer])
    def get(self, request: Request) -> Response:
        posts = (
            access.instructor_of(self.visitor).posts.select_related("course").order_by("-course__created_at")
        )
        return Response([course_answer(post.course, post.role) for post in posts])

    @describe("create_course", CourseBody, CourseAnswer, 201)
    def post(self, request: Request) -> Response:
        course = services.create_course(access.instructor_of(self.visitor), **self.read(CourseBody))
        return Response(course_answer(course, Role.OWNER), 201)

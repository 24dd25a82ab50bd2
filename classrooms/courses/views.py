from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms import access
from classrooms.models import Role
from classrooms.visitors import visitor_with_cookies


@login_required
def courses(request: HttpRequest) -> HttpResponse:
    instructor = access.instructor_of(visitor_with_cookies(request))
    posts = instructor.posts.select_related("course").annotate(session_count=Count("course__sessions"))
    return render(request, "courses/courses.html", {"posts": posts.order_by("-course__created_at")})


@login_required
def course(request: HttpRequest, course_id: UUID) -> HttpResponse:
    post = access.post_in(visitor_with_cookies(request), course_id)
    sessions = post.course.sessions.annotate(
        student_count=Count("students", filter=Q(students__removed_at=None))
    )
    context = {
        "course": post.course,
        "sessions": sessions.order_by("-created_at"),
        "may_teach": access.has_role(post.role, Role.INSTRUCTOR),
    }
    return render(request, "courses/course.html", context)

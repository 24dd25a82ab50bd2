from django.urls import path

from classrooms.grades import api as endpoints
from classrooms.grades import views

COURSE = "courses/<uuid:course_id>/grades/"
SESSION = "sessions/<uuid:session_id>/grades/"

pages = [
    path(COURSE, views.course_grades, name="course-grades"),
    path(SESSION, views.session_grades, name="grades"),
]
api = [
    path(COURSE, endpoints.CourseGrades.as_view()),
    path(COURSE + "files/<str:filename>", endpoints.CourseGradeFile.as_view()),
    path(SESSION, endpoints.SessionGrades.as_view()),
    path(SESSION + "overrides/<uuid:person_id>/", endpoints.OneOverride.as_view()),
    path(SESSION + "files/<str:filename>", endpoints.SessionGradeFile.as_view()),
]

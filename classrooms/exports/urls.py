from django.urls import path

from classrooms.exports import api as endpoints
from classrooms.exports import views
from classrooms.paths import COURSE, SESSION

pages = [
    path(COURSE + "exports/", views.course_exports, name="course-exports"),
    path(SESSION + "exports/", views.session_exports, name="session-exports"),
]
api = [
    path(SESSION + "exports/<str:filename>", endpoints.SessionExport.as_view(), name="export"),
    path(COURSE + "exports/<str:filename>", endpoints.CourseExport.as_view()),
]

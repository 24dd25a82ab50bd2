from django.urls import path

from classrooms.learning import api as endpoints
from classrooms.learning import views

pages = [
    path("tutorial/", views.lessons, name="tutorial"),
    path("aid/", views.aid, name="aid"),
    path("practice/", views.practice_menu, name="practice"),
    path("practice/<uuid:game_id>/", views.practice_table, name="practice-table"),
]
api = [
    path("tutorial/", endpoints.Lessons.as_view()),
    path("tutorial/<slug:slug>/", endpoints.OneLesson.as_view()),
    path("practice/", endpoints.Practices.as_view()),
    path("practice/<uuid:game_id>/", endpoints.OnePractice.as_view()),
]

from django.urls import path

from classrooms.review import views
from classrooms.review.api import OneReview, Reviews
from classrooms.review.hints import Hint

pages = [
    path("games/<uuid:game_id>/review/", views.review, name="review"),
    path("sessions/<uuid:session_id>/reviews/", views.reviews, name="reviews"),
]
api = [
    path("games/<uuid:game_id>/review/", OneReview.as_view()),
    path("sessions/<uuid:session_id>/reviews/", Reviews.as_view()),
    path("practice/<uuid:game_id>/hint/", Hint.as_view()),
]

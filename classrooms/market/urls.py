from django.urls import path

from classrooms.market import api as endpoints
from classrooms.paths import SESSION

api = [
    path(SESSION + "zones/", endpoints.Zones.as_view()),
    path(SESSION + "zones/<uuid:zone_id>/", endpoints.OneZone.as_view()),
    path(SESSION + "zones/<uuid:zone_id>/save/", endpoints.SaveZone.as_view()),
    path("event-cards/", endpoints.EventCards.as_view()),
]

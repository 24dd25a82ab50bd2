from django.urls import path

from classrooms.paths import COURSE
from classrooms.rosters import api as endpoints
from classrooms.rosters import import_api, views

pages = [
    path(COURSE + "roster/", views.roster, name="roster"),
    path(COURSE + "roster/import/", views.import_roster, name="import-roster"),
]
api = [
    path(COURSE + "roster/", endpoints.Roster.as_view()),
    path(COURSE + "roster/<uuid:entry_id>/", endpoints.OneEntry.as_view()),
    path(COURSE + "roster/preview/", import_api.Preview.as_view()),
    path(COURSE + "roster/import/", import_api.Import.as_view()),
    path(COURSE + "roster/draw-teams/", endpoints.DrawTeams.as_view()),
    path(COURSE + "roster/keep-teams/", endpoints.KeepTeams.as_view()),
]

from django.urls import path

from classrooms.authoring import api as shelf_api
from classrooms.authoring import rehearsal_api, views

SCENARIO = "scenarios/<slug:slug>/"

pages = [
    path("scenarios/", views.scenarios, name="scenarios"),
    path(SCENARIO, views.scenario, name="scenario"),
    path(SCENARIO + "edit/", views.editor, name="scenario-editor"),
    path("sessions/<uuid:session_id>/scenario/", views.session_scenario, name="session-scenario"),
]

api = [
    path("scenario-schema/", shelf_api.Schema.as_view()),
    path("scenario-preview/", shelf_api.Preview.as_view()),
    path("scenarios/", shelf_api.Scenarios.as_view()),
    path(SCENARIO, shelf_api.OneScenario.as_view()),
    path(SCENARIO + "file/", shelf_api.ScenarioFile.as_view(), name="scenario-file"),
    path(SCENARIO + "rehearsal/", rehearsal_api.Rehearse.as_view()),
]

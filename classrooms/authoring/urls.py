from django.urls import path

from classrooms.authoring import api as endpoints
from classrooms.authoring import rehearsal_api, views
from classrooms.paths import SESSION

SCENARIO = "scenarios/<slug:slug>/"

pages = [
    path("scenarios/", views.scenarios, name="scenarios"),
    path(SCENARIO, views.scenario, name="scenario"),
    path(SCENARIO + "edit/", views.editor, name="scenario-editor"),
    path(SESSION + "scenario/", views.session_scenario, name="session-scenario"),
]
api = [
    path("scenario-schema/", endpoints.Schema.as_view()),
    path("scenario-preview/", endpoints.Preview.as_view()),
    path("scenarios/", endpoints.Scenarios.as_view()),
    path(SCENARIO, endpoints.OneScenario.as_view()),
    path(SCENARIO + "file/", endpoints.ScenarioFile.as_view(), name="scenario-file"),
    path(SCENARIO + "rehearsal/", rehearsal_api.Rehearse.as_view()),
]

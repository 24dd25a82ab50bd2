from django.urls import path

from classrooms.lms import administration, arriving, views
from classrooms.lms import api as endpoints
from classrooms.paths import COURSE, SESSION

pages = [
    path("platforms/", administration.platforms, name="platforms"),
    path("lti/keys/", views.keys, name="lti-keys"),
    path("lti/register/<str:secret>/", views.register, name="lti-register"),
    path("lti/login/", views.login, name="lti-login"),
    path("lti/launch/", views.launch, name="lti-launch"),
    path("lti/choose/", views.choose, name="lti-choose"),
    path("lti/enter/<str:ticket>/", arriving.enter, name="lti-enter"),
    path("lti/welcome/", arriving.welcome, name="lti-welcome"),
    path("lti/session/", arriving.pick_session, name="lti-session"),
]
api = [
    path("platforms/", endpoints.Platforms.as_view()),
    path("platforms/registration-link/", endpoints.RegistrationLinks.as_view()),
    path("platforms/<uuid:platform_id>/", endpoints.OnePlatform.as_view()),
    path(COURSE + "connection/", endpoints.CourseConnection.as_view()),
    path(COURSE + "connection/sync/", endpoints.SyncRoster.as_view()),
    path(SESSION + "grades/passback/", endpoints.Passbacks.as_view()),
]

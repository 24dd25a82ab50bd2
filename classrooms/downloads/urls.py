from django.urls import path

from classrooms.downloads import api as endpoints

api = [
    path("downloads/<uuid:download_id>/", endpoints.DownloadProgress.as_view()),
]

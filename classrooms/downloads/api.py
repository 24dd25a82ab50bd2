"""The route that says how far a download has come."""

from functools import partial
from typing import TypedDict
from uuid import UUID

from django.core.cache import cache
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from classrooms import access
from classrooms.api import Body, Endpoint, describe
from classrooms.downloads.progress import Listener
from classrooms.visitors import Visitor

PROGRESS_SECONDS = 300


class ProgressQuery(Body):
    progress = serializers.UUIDField(
        required=False, help_text="An id of your own, to ask `downloads/{id}/` how far it has come."
    )


class Progress(TypedDict):
    percent: int


def progress_noter(visitor: Visitor, key: UUID | None) -> Listener | None:
    return partial(_note, _cache_key(visitor, key)) if key else None


def _note(key: str, share: float) -> None:
    cache.set(key, round(100 * share), PROGRESS_SECONDS)


def _cache_key(visitor: Visitor, key: UUID) -> str:
    return f"download.{access.instructor_of(visitor).id}.{key}"


class DownloadProgress(Endpoint):
    @describe("get_download_progress", answer=Progress)
    def get(self, request: Request, download_id: UUID) -> Response:
        """How far your download with that `progress` id has come; 0 until it begins."""
        return Response(Progress(percent=cache.get(_cache_key(self.visitor, download_id)) or 0))

"""Answers that are made aside: files to save, with their progress, and large pieces of JSON."""

from collections.abc import AsyncIterator, Callable, Generator, Iterator
from functools import partial
from itertools import chain
from typing import TypedDict, TypeVar
from uuid import UUID

import msgspec
from asgiref.sync import sync_to_async
from django.core.cache import cache
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from classrooms import access, aside
from classrooms.api import Body, Endpoint, describe
from classrooms.progress import Listener
from classrooms.visitors import Visitor

R = TypeVar("R", bound=HttpResponseBase)
PROGRESS_SECONDS = 300


class ProgressQuery(Body):
    progress = serializers.UUIDField(
        required=False, help_text="An id of your own, to ask `downloads/{id}/` how far it has come."
    )


class Progress(TypedDict):
    percent: int


class Download(StreamingHttpResponse):
    def __init__(self, chunks: Generator[bytes, None, None], media_type: str) -> None:
        # The first is awaited here, so that a file that cannot be made is refused and not cut short.
        super().__init__(chain([next(chunks, b"")], chunks), content_type=media_type)
        self._stop = chunks.close

    async def __aiter__(self) -> AsyncIterator[bytes]:
        # Django would gather a synchronous stream whole before sending any of it.
        chunks = iter(self)
        next_chunk = sync_to_async(lambda: next(chunks, None))
        try:
            while (chunk := await next_chunk()) is not None:
                yield chunk
        finally:
            await sync_to_async(self._stop)()


def saved_as(response: R, title: str, filename: str) -> R:
    name = f"{slugify(title, allow_unicode=True)[:60] or 'ofmos'}-{filename}"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


def json_made_aside(answer: Callable[[], object]) -> HttpResponse:
    return HttpResponse(aside.stream(partial(encoded, answer)), content_type="application/json")


def encoded(answer: Callable[[], object]) -> Iterator[bytes]:
    yield msgspec.json.encode(answer(), enc_hook=str)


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

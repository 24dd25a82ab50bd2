from collections.abc import AsyncIterator
from uuid import UUID

from asgiref.sync import sync_to_async
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from classrooms import access
from classrooms.api import Body, Endpoint
from classrooms.exports.columns import Scope
from classrooms.exports.files import FILES
from classrooms.models import Role, Session
from games.refused import Refused

A_FILE = {(200, "*/*"): bytes}


class ExportQuery(Body):
    pseudonymised = serializers.BooleanField(
        default=False, help_text="No names, addresses, ids or free text."
    )


class Download(StreamingHttpResponse):
    async def __aiter__(self) -> AsyncIterator[bytes]:
        # Django would gather a synchronous stream whole before sending any of it.
        chunks = iter(self)
        next_chunk = sync_to_async(lambda: next(chunks, None))
        while (chunk := await next_chunk()) is not None:
            yield chunk


def _download(request: Request, filename: str, name: str, sessions: list[Session]) -> Download:
    if filename not in FILES:
        raise Refused(404, _("There is no such export. Choose from: %s.") % ", ".join(FILES))
    # A misspelt flag must not hand out names to someone who asked for none.
    if unknown := set(request.query_params) - set(ExportQuery().fields):
        raise Refused(400, _("Exports take only “pseudonymised”, not “%s”.") % min(unknown)[:40])
    query = ExportQuery(data=request.query_params.dict())
    query.is_valid(raise_exception=True)
    scope = Scope(sessions, **query.validated_data)
    response = Download(FILES[filename].content(scope), content_type=FILES[filename].media_type)
    prefix = "pseudonymised" if scope.pseudonymised else slugify(name, allow_unicode=True)[:60] or "ofmos"
    response["Content-Disposition"] = content_disposition_header(True, f"{prefix}-{filename}") or ""
    return response


class SessionExport(Endpoint):
    @extend_schema(operation_id="export_session", parameters=[ExportQuery], responses=A_FILE)
    def get(self, request: Request, session_id: UUID, filename: str) -> Download:
        """A CSV such as `decisions.csv` (`codebook.csv` lists them), `workbook.xlsx` or `records.zip`."""
        session = access.session_for(self.visitor, session_id, Role.INSTRUCTOR)
        return _download(request, filename, session.name, [session])


class CourseExport(Endpoint):
    @extend_schema(operation_id="export_course", parameters=[ExportQuery], responses=A_FILE)
    def get(self, request: Request, course_id: UUID, filename: str) -> Download:
        """The same files, for all of a course's sessions together."""
        course = access.course_for(self.visitor, course_id, Role.INSTRUCTOR)
        return _download(request, filename, course.name, list(course.sessions.order_by("created_at")))

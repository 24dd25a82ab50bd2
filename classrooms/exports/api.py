from uuid import UUID

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from classrooms import access
from classrooms.api import Endpoint
from classrooms.exports.csv_format import as_csv
from classrooms.exports.tables import EXPORTS
from classrooms.models import Role
from games.refused import Refused


class CsvExport(Endpoint):
    @extend_schema(operation_id="export_csv", responses={(200, "text/csv"): str})
    def get(self, request: Request, session_id: UUID, name: str) -> HttpResponse:
        """`decisions`, `payments` or `results`."""
        session = access.session_for(self.visitor, session_id, Role.INSTRUCTOR)
        if name not in EXPORTS:
            raise Refused(404, _("There is no such export. Choose from: %s.") % ", ".join(EXPORTS))
        response = HttpResponse(as_csv(EXPORTS[name], session), content_type="text/csv; charset=utf-8")
        filename = f"{slugify(session.name, allow_unicode=True)[:60] or 'session'}-{name}.csv"
        response["Content-Disposition"] = content_disposition_header(True, filename) or ""
        return response

"""Error pages that say what to do next. Under /api/ they are JSON."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from games.refused import Refused
from games.runtime.outages import refusal_for


def _error(request: HttpRequest, status: int, title: str, detail: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": f"{title}. {detail}"}, status=status)
    # Rendered without the request, so that it needs neither the database nor a session.
    return HttpResponse(render_to_string("error.html", {"title": title, "detail": detail}), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, 400, _("That request could not be read"), _("Check the address and try again."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = _("The address may be mistyped, or it belongs to someone else's class.")
    return _error(request, 404, _("There is nothing here"), detail)


def server_error(request: HttpRequest) -> HttpResponse:
    detail = _("Every confirmed move is saved. Try again in a moment.")
    return _error(request, 500, _("Something went wrong on the server"), detail)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = _("Go back, reload the page and try again. This site needs cookies.")
    return _error(request, 403, _("That page was out of date"), detail)


class RefusalPages(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        exception = refusal_for(exception) or exception
        if isinstance(exception, Refused):
            return _error(request, exception.status, _("That cannot be done"), exception.detail)
        return None

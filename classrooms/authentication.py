"""Tells the REST API who is asking: `request.auth` is a `Visitor`."""

from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed, PermissionDenied
from rest_framework.request import Request

from classrooms.visitors import Visitor, visitor_with_cookies, visitor_with_token


class VisitorAuthentication(SessionAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, Visitor]:
        if header := request.headers.get("Authorization"):
            visitor = visitor_with_token(header)
            if visitor is None:
                raise AuthenticationFailed(_("That token is not valid. Send it as “Authorization: Token …”."))
        else:
            visitor = visitor_with_cookies(request._request)
            if visitor != Visitor():
                self.enforce_csrf(request)
        return visitor.instructor or AnonymousUser(), visitor

    def enforce_csrf(self, request: Request) -> None:
        try:
            super().enforce_csrf(request)
        except PermissionDenied:  # its own words are for a programmer
            detail = _("This page is out of date. Reload it and try again. This site needs cookies.")
            raise PermissionDenied(detail) from None

    def authenticate_header(self, request: Request) -> str:
        return "Token"


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = VisitorAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "apiKey", "in": "header", "name": "Authorization", "description": "`Token …`"}

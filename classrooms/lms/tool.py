"""This server as an LTI tool: its key, its addresses, and what it asks of a platform."""

from typing import Any, TypedDict

from django.http import HttpRequest
from django.urls import reverse
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.registration import Registration

from accounts.address import room_url
from classrooms.models import Platform, ToolKey

NAME = "OFMOS Classroom"
MEMBERS_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
COLUMNS_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem"
READ_COLUMNS_SCOPE = f"{COLUMNS_SCOPE}.readonly"
SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"


class Addresses(TypedDict):
    login: str
    launch: str
    deep_linking: str
    keys: str


def addresses(request: HttpRequest) -> Addresses:
    site = room_url(request)
    return Addresses(
        login=site + reverse("lti-login"),
        launch=site + reverse("lti-launch"),
        deep_linking=site + reverse("lti-choose"),
        keys=site + reverse("lti-keys"),
    )


def tool_key() -> ToolKey:
    """Made when an administrator first needs it."""
    if key := ToolKey.objects.first():
        return key
    private, public = generate_key_pair(2048)
    return ToolKey.objects.get_or_create(id=1, defaults={"private": private, "public": public})[0]


def key_set() -> dict[str, Any]:
    return {"keys": [Registration.get_jwk(key.public) for key in ToolKey.objects.all()]}


def registration_of(platform: Platform) -> Registration:
    key = tool_key()
    return (
        Registration()
        .set_issuer(platform.issuer)
        .set_client_id(platform.client_id)
        .set_auth_login_url(platform.login_url)
        .set_auth_token_url(platform.token_url)
        .set_auth_audience(platform.audience)
        .set_key_set_url(platform.keys_url)
        .set_tool_private_key(key.private)
        .set_tool_public_key(key.public)
    )

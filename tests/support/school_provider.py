"""A school's OpenID Connect provider, with the code flow and PKCE, and a server that is set up to use it."""

import time
from base64 import b64encode, urlsafe_b64encode
from hashlib import sha256
from urllib.parse import urlencode

from tests.support.other_site import OtherSite, new_id
from tests.support.server import Server


class SchoolProvider(OtherSite):
    def __init__(self):
        super().__init__()
        self.person, self.profile, self.codes = {}, {}, {}  # the token's claims, and those of UserInfo

    def on_well_known(self, request):
        endpoints = {
            f"{name}_endpoint": f"{self.url}/{name}" for name in ("authorization", "token", "userinfo")
        }
        return 200, {"issuer": self.url, "jwks_uri": f"{self.url}/keys", **endpoints}

    def on_authorization(self, request):
        self.codes[code := new_id()] = request.fields
        back = urlencode({"code": code, "state": request.fields["state"]})
        return 302, "", {"Location": f"{request.fields['redirect_uri']}?{back}"}

    def on_token(self, request):
        asked = self.codes.pop(request.fields["code"], {})
        proof = urlsafe_b64encode(sha256(request.fields["code_verifier"].encode()).digest()).rstrip(b"=")
        if request.headers["Authorization"] != f"Basic {b64encode(b'ofmos:shared').decode()}":
            return 401, {"error": "invalid_client"}
        if (asked.get("code_challenge"), asked.get("redirect_uri")) != (
            proof.decode(),
            request.fields["redirect_uri"],
        ):
            return 400, {"error": "invalid_grant"}
        now = int(time.time())
        claims = {"iss": self.url, "aud": "ofmos", "iat": now, "exp": now + 60, "nonce": asked["nonce"]}
        return 200, {
            "access_token": "opaque",
            "token_type": "Bearer",
            "id_token": self.sign(claims | self.person),
        }

    def on_userinfo(self, request):
        return 200, {"sub": self.person["sub"], **self.profile}


def school_server(folder, provider=None, **environment):
    """Has a public address. Its `instructor` is the administrator."""
    server = Server(folder, **environment)
    server.environment["OFMOS_PUBLIC_URL"] = server.url
    if provider:
        school = {"ISSUER": provider.url, "CLIENT_ID": "ofmos", "CLIENT_SECRET": "shared"}
        server.environment |= {f"OFMOS_OIDC_{name}": value for name, value in school.items()}
    return server

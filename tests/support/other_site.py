"""Another site on loopback, which signs tokens, and a browser with no engine that travels between it and ours."""

import json
import threading
import uuid
from functools import cache
from html import escape
from html.parser import HTMLParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import rsa


@cache
def key_named(name):
    return rsa.generate_private_key(65537, 2048)


def posting_page(action, fields, target="_self"):
    inputs = "".join(
        f'<input type="hidden" name="{name}" value="{escape(value)}">' for name, value in fields.items()
    )
    form = f'<form method="post" action="{escape(action)}" target="{target}">{inputs}</form>'
    return f"{form}<script>document.forms[0].submit()</script>"


class OtherSite:
    """`/name/rest` is answered by the method `on_name`. To a browser, localhost is not the site 127.0.0.1."""

    def __init__(self):
        self.key, self.requests, self.faults = "first", [], {}
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                address = urlsplit(self.path)
                body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
                name, _, rest = address.path[1:].partition("/")
                fields = dict(parse_qsl(address.query) + parse_qsl(body))
                request = SimpleNamespace(
                    name=name.strip(".").replace("-", "_"),
                    rest=rest,
                    fields=fields,
                    body=body,
                    method=self.command,
                    headers=self.headers,
                )
                if answer := site.answer(request):  # or the connection is dropped
                    self.reply(*answer)

            def do_POST(self):
                self.do_GET()

            def reply(self, status, content, headers=()):
                is_page = isinstance(content, str)
                body = (content if is_page else json.dumps(content)).encode()
                self.send_response(status)
                kind = "text/html; charset=utf-8" if is_page else "application/json"
                for name, value in {
                    "Content-Type": kind,
                    "Content-Length": len(body),
                    **dict(headers),
                }.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *words):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://localhost:{self.server.server_port}"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *fault):
        self.server.shutdown()
        self.server.server_close()

    def answer(self, request):
        self.requests.append(request)
        usual = getattr(self, f"on_{request.name}", lambda request: (404, {}))
        if faults := self.faults.get(request.name):
            fault = faults.pop(0)
            return fault(request) if callable(fault) else fault
        return usual(request)

    def fail(self, name, *answers):
        """The next requests for `name` get these: an answer, a function that gives one, or None for no answer."""
        self.faults[name] = list(answers)

    def asked(self, name):
        return [request for request in self.requests if request.name == name]

    def on_keys(self, request):
        public = jwt.algorithms.RSAAlgorithm.to_jwk(key_named(self.key).public_key(), as_dict=True)
        return 200, {"keys": [{**public, "kid": self.key, "alg": "RS256", "use": "sig"}]}

    def sign(self, claims):
        """A claim of None is left out, and `signed_by` names another key to use under ours."""
        claims = {name: value for name, value in claims.items() if value is not None}
        signer = claims.pop("signed_by", self.key)
        key, algorithm = (None, "none") if signer == "nobody" else (key_named(signer), "RS256")
        return jwt.encode(claims, key, algorithm, headers={"kid": self.key})


def new_id():
    return uuid.uuid4().hex[:12]


class _Form(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.action, self.fields = None, {}
        self.feed(page.rpartition("</header>")[2].partition("</form>")[0])

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "form":
            self.action = attributes.get("action", "")
        elif tag == "input" and (attributes.get("type") == "hidden" or "checked" in attributes):
            self.fields[attributes["name"]] = attributes["value"]


class Surfer(httpx.Client):
    """Keeps cookies, follows redirects and submits a page's first form."""

    def __init__(self, base_url, **options):
        super().__init__(
            base_url=base_url, follow_redirects=True, trust_env=False, verify=False, timeout=60, **options
        )

    def submit(self, page, **more):
        form = _Form(page.text)
        assert form.action is not None, page.text
        return self.post(page.url.join(form.action), data={**form.fields, **more})

    def api(self, path):
        return self.get(f"/api/v1/{path}")

    def send_json(self, method, path, body, headers):
        """For a `Caller` who is known by this browser's cookies."""
        return self.request(
            method, path, json=body, headers={"X-CSRFToken": self.cookies.get("ofmos_csrf", "")}
        )


def fields_of(page):
    return _Form(page.text).fields

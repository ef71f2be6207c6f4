"""A small OpenID Connect provider on loopback. Its login page believes whatever address is typed into it."""

import json
import secrets
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from tests.support.browser import listening

_CLIENT = "counsel"
_LOGIN = b"""<form method="post"><input name="email" aria-label="Address">
<input type="checkbox" name="verified" aria-label="Verified" checked><button>Continue</button></form>"""


@contextmanager
def provider():
    """Gives the provider's address."""
    require_sign_in()
    from joserfc.jwk import RSAKey

    with listening(_Provider) as server:
        server.key = RSAKey.generate_key(2048, {"kid": "only"})
        server.grants = {}
        yield server.url


def claims(email, **others):
    """Those of someone who signed in a minute ago."""
    times = {"iat": int(time.time()) - 60, "exp": int(time.time()) + 86_400}
    return {"iss": "ours", "sub": str(email), "email": email, "email_verified": True} | times | others


def require_sign_in():
    pytest.importorskip("authlib", reason="sign-in needs the team extra")


def secrets_file(issuer, app):
    return f"""
        [auth]
        redirect_uri = "{app}/oauth2callback"
        cookie_secret = "{secrets.token_hex(32)}"
        client_id = "{_CLIENT}"
        client_secret = "{secrets.token_hex(8)}"
        server_metadata_url = "{issuer}/.well-known/openid-configuration"
    """


class _Provider(BaseHTTPRequestHandler):
    def do_GET(self):
        issuer, path = self.server.url, urlsplit(self.path).path
        if path == "/.well-known/openid-configuration":
            endpoints = {"authorization_endpoint": "login", "token_endpoint": "token", "jwks_uri": "keys"}
            self._json({"issuer": issuer} | {name: f"{issuer}/{end}" for name, end in endpoints.items()})
        elif path == "/keys":
            self._json({"keys": [self.server.key.as_dict(private=False)]})
        else:
            self._reply(200, {"Content-Type": "text/html"}, _LOGIN)

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        if self.path == "/token":
            from joserfc import jwt

            token = jwt.encode({"alg": "RS256", "kid": "only"}, self.server.grants.pop(form["code"]), self.server.key)
            self._json({"access_token": secrets.token_hex(8), "token_type": "Bearer", "id_token": token})
            return
        asked, code, now = dict(parse_qsl(urlsplit(self.path).query)), secrets.token_hex(8), int(time.time())
        self.server.grants[code] = {
            "iss": self.server.url,
            "aud": _CLIENT,
            "iat": now,
            "exp": now + 600,
            "nonce": asked["nonce"],
            "sub": form["email"],
            "email": form["email"],
            "email_verified": "verified" in form,
        }
        self._reply(303, {"Location": f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"})

    def log_message(self, *_):
        pass

    def _json(self, body):
        self._reply(200, {"Content-Type": "application/json"}, json.dumps(body).encode())

    def _reply(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

"""Mail and the webhook against real servers on loopback, with TLS, logins and a proxy."""

import base64
import json
import ssl
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, quote

import pytest
import trustme

from counsel import CounselError
from counsel.agent.records import Message
from counsel.outbox import Outbox
from counsel.settings import Settings
from tests.support.browser import listening
from tests.support.servers import PASSWORD, TOKEN, free_port, mail_server, webhook_server

LOGIN = f"jos%C3%A9:{quote(PASSWORD, safe='')}@"
pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS")


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A server's side of TLS, with a certificate from an authority that this process trusts."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    return context


@pytest.fixture
def deliver(tmp_path, monkeypatch):
    def deliver(to="ana@osprey.example", audience="vendor", **variables):
        for name, value in ({"MAIL_FROM": "Legal Ops <counsel@ferrow.example>"} | variables).items():
            monkeypatch.setenv(f"COUNSEL_{name}", value)
        outbox = Outbox(Settings.from_environment(), tmp_path, lambda role: ())
        return outbox.deliver(Message("key", audience, (to,), "Subject", "{}"))

    return deliver


def logging_in(url, scheme="smtp", login=LOGIN):
    return url.replace("smtp://", f"{scheme}://{login}")


@pytest.mark.parametrize(
    ("scheme", "option", "excluded"),
    [("smtp", "tls_context", []), ("smtp+starttls", "tls_context", ["PLAIN"]), ("smtps", "ssl_context", [])],
)
def test_an_accented_password_goes_over_tls(tls, deliver, scheme, option, excluded):
    with mail_server(**{option: tls}, auth_required=True, auth_exclude_mechanism=excluded) as (box, url):
        assert deliver(SMTP_URL=logging_in(url, scheme)).result == "sent"
    assert (box.logins, box.messages[0]["From"]) == ([("josé", PASSWORD, True)], "Legal Ops <counsel@ferrow.example>")


def test_no_password_goes_to_a_server_that_cannot_prove_its_name(tls, deliver, monkeypatch):
    with mail_server(tls_context=tls) as (box, url):
        monkeypatch.delenv("SSL_CERT_FILE")
        assert "certificate" in deliver(SMTP_URL=logging_in(url)).detail.en
    assert (box.logins, box.messages) == ([], [])


def test_a_password_goes_in_clear_only_to_this_machine(deliver, monkeypatch):
    with mail_server() as (box, url):
        assert deliver(SMTP_URL=logging_in(url)).result == "sent"
        monkeypatch.setattr("counsel.outbox.smtp.is_loopback", lambda host: False)
        assert "offers no TLS" in deliver(SMTP_URL=logging_in(url)).detail.en
    assert len(box.logins) == 1


def test_a_wrong_password_is_named_and_can_be_mended(tls, deliver):
    with mail_server(tls_context=tls) as (_, url):
        ended = deliver(SMTP_URL=logging_in(url, login="ana:wrong@"))
    assert (ended.result, ended.is_final) == ("failed", False)
    assert ended.detail.en == "It was not delivered: 535 5.7.8 Authentication credentials invalid"


@pytest.mark.parametrize(("secret", "result"), [("right", "sent"), ("wrong", "failed")])
def test_oauth_takes_the_place_of_a_password(tls, deliver, secret, result):
    class Tokens(BaseHTTPRequestHandler):
        def do_POST(self):
            form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
            is_known = (form["grant_type"], form["client_secret"]) == ("client_credentials", "right")
            self.send_response(200 if is_known else 401)
            self.end_headers()
            self.wfile.write(json.dumps({"access_token": TOKEN} if is_known else {"error": "invalid_client"}).encode())

    with listening(Tokens) as tokens, mail_server(tls_context=tls, auth_required=True) as (box, url):
        client = {"SMTP_TOKEN_URL": tokens.url, "SMTP_CLIENT_ID": "counsel", "SMTP_CLIENT_SECRET": secret}
        ended = deliver(SMTP_URL=logging_in(url, login="counsel%40ferrow.example@"), **client)
        with pytest.raises(CounselError, match="COUNSEL_SMTP_CLIENT_ID"):
            deliver(SMTP_CLIENT_ID="")
    assert ended.result == result and (result == "sent" or "HTTP 401" in ended.detail.en)
    assert box.logins == [("user=counsel@ferrow.example", f"auth=Bearer {TOKEN}", True)] * (result == "sent")


@pytest.mark.parametrize(
    ("to", "utf8", "received"),
    [
        ("ana@cigüeña.example", False, [["ana@xn--cigea-rta9e.example"]]),
        ("íñigo@osprey.example", True, [["íñigo@osprey.example"]]),
        ("íñigo@osprey.example", False, []),
    ],
)
def test_an_accented_address(deliver, to, utf8, received):
    with mail_server(enable_SMTPUTF8=utf8) as (box, url):
        ended = deliver(to, SMTP_URL=url)
    assert (box.recipients, ended.is_final) == (received, not received)


@pytest.mark.parametrize(
    ("reply", "result", "is_final"),
    [
        ("251 Forwarded", "sent", False),
        ("Queued, thanks", "unknown", False),
        ("250 " + "x" * 9000, "unknown", False),
        ("452 Full", "failed", False),
        ("554 Spam", "failed", True),
    ],
    ids=lambda value: str(value)[:12],
)
def test_only_a_refusal_counts_as_one(deliver, reply, result, is_final):
    with mail_server() as (box, url):
        box.confirmation = reply
        ended = deliver(SMTP_URL=url)
    assert (ended.result, ended.is_final) == (result, is_final)


def test_the_webhook_uses_the_proxy_and_the_credentials_in_its_url(deliver, monkeypatch):
    closed = f"127.0.0.1:{free_port()}/hook"
    with webhook_server() as (calls, proxy):
        monkeypatch.setenv("HTTP_PROXY", proxy.partition("/hook")[0])
        assert deliver(audience="webhook", WEBHOOK_URL=f"http://ana:p%40ss@{closed}").result == "sent"
    assert calls[0]["path"] == f"http://{closed}"
    assert calls[0]["headers"]["Authorization"] == f"Basic {base64.b64encode(b'ana:p@ss').decode()}"
    monkeypatch.setenv("HTTP_PROXY", f"gopher://ana:hush@{closed}")
    ended = deliver(audience="webhook")
    assert ended.result == "failed" and "HTTP_PROXY" in ended.detail.en and "hush" not in ended.detail.en

"""A mail server and a webhook on loopback, and a new PostgreSQL database where there is a server."""

import json
import os
import socket
import threading
import uuid
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from sqlalchemy import make_url

PASSWORD, TOKEN = "contraseña: 100% €", "a-token"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Mailbox:
    """`on_message` runs once a message is kept, before the server confirms it. A `refusal` turns messages away,
    and `turned_away` gives the reply to some recipients. A login is a name, a secret and whether TLS was on."""

    def __init__(self):
        self.messages, self.recipients = [], []
        self.refusal, self.turned_away, self.confirmation = None, {}, "250 OK"
        self.logins = []
        self.on_message = lambda server: None

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address not in self.turned_away:
            envelope.rcpt_tos.append(address)
        return self.turned_away.get(address, "250 OK")

    def authenticate(self, server, session, envelope, mechanism, given):
        self.logins.append((given.login.decode(), given.password.decode(), _is_encrypted(server)))
        return AuthResult(success=given.password.decode() == PASSWORD, handled=False)

    async def auth_XOAUTH2(self, server, arguments):
        user, bearer, *_ = (await server.challenge_auth("")).decode().split("\1")
        self.logins.append((user, bearer, _is_encrypted(server)))
        return AuthResult(success=bearer == f"auth=Bearer {TOKEN}", handled=False)

    async def handle_DATA(self, server, session, envelope):
        if self.refusal:
            return self.refusal
        self.messages.append(message_from_bytes(envelope.content, policy=policy.default))
        self.recipients.append(envelope.rcpt_tos)
        self.on_message(server)
        return self.confirmation


def _is_encrypted(server):
    return server.transport.get_extra_info("ssl_object") is not None


@contextmanager
def mail_server(**options):
    mailbox = Mailbox()
    options = {"authenticator": mailbox.authenticate, "auth_require_tls": False} | options
    controller = Controller(mailbox, hostname="127.0.0.1", port=free_port(), ready_timeout=30, **options)
    controller.start()
    try:
        yield mailbox, f"smtp://127.0.0.1:{controller.port}"
    finally:
        controller.stop()


@contextmanager
def webhook_server(status=204):
    calls = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            calls.append({"path": self.path, "headers": self.headers, "body": body, "json": json.loads(body)})
            self.send_response(status)
            self.end_headers()

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield calls, f"http://127.0.0.1:{server.server_port}/hook?token=hush"
        finally:
            server.shutdown()


@contextmanager
def postgresql_database():
    server = os.environ.get("COUNSEL_TEST_POSTGRES_URL")
    if not server:
        pytest.skip("no PostgreSQL server: set COUNSEL_TEST_POSTGRES_URL to one on which databases can be created")
    import psycopg

    name = f"counsel_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    try:
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
    finally:
        with psycopg.connect(server, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")

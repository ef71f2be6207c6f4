"""Hands a mail to an SMTP server, one command at a time, so that it is known how far it got."""

import base64
import smtplib
import ssl
from contextlib import closing, suppress
from urllib.parse import SplitResult, unquote, urlsplit

from counsel.agent.events import DeliveryEnded
from counsel.agent.records import Message
from counsel.errors import CounselError
from counsel.language import listed, say
from counsel.outbox import mail, results, web
from counsel.settings import MailClient, is_loopback

_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
_GO_ON = 334


def send(message: Message, url: str, sender: str, client: MailClient | None, files: mail.Files = ()) -> DeliveryEnded:
    parts = urlsplit(url)
    try:
        with closing(_connect(parts)) as server:
            _prepare(server, parts, client)
            ended = _hand_over(server, message, sender, files)
            with suppress(OSError):
                server.quit()
            return ended
    except smtplib.SMTPResponseException as error:
        return results.failed(message, _reply(error.smtp_code, error.smtp_error))
    except (OSError, UnicodeError, CounselError) as error:
        return results.failed(message, error)


def _hand_over(server: smtplib.SMTP, message: Message, sender: str, files: mail.Files) -> DeliveryEnded:
    """Raises only while the server cannot have the message. No recipient gets it unless all of them do."""
    origin, *recipients = addresses = [mail.mailbox(address).addr_spec for address in (sender, *message.to)]
    is_plain = all(map(str.isascii, addresses))
    if not (is_plain or server.has_extn("smtputf8")):
        return results.failed(message, say("letters.outbox.no_utf8"), is_final=True)
    content = mail.compose(message, sender, files).as_bytes()
    if (reply := server.mail(origin, [] if is_plain else ["SMTPUTF8"]))[0] != 250:
        raise smtplib.SMTPResponseException(*reply)
    for code, words in map(server.rcpt, recipients):
        if code // 100 != 2:
            return results.failed(message, _reply(code, words), is_final=code // 100 == 5)
    try:
        code, words = server.data(content)
    except smtplib.SMTPDataError:  # it refused to listen to the message
        raise
    except OSError as error:
        return results.unknown(
            message, say("letters.outbox.no_status") if isinstance(error, smtplib.SMTPResponseException) else error
        )
    if code // 100 == 2:
        return DeliveryEnded(message.key, "sent", say("letters.outbox.sent", to=listed(message.to)))
    if code // 100 in (4, 5):
        return results.failed(message, _reply(code, words), is_final=code // 100 == 5)
    return results.unknown(message, say("letters.outbox.no_status"))


def _connect(parts: SplitResult) -> smtplib.SMTP:
    address = (parts.hostname or "", parts.port or _PORTS[parts.scheme])
    if parts.scheme == "smtps":
        return smtplib.SMTP_SSL(*address, timeout=web.TIMEOUT_SECONDS, context=ssl.create_default_context())
    return smtplib.SMTP(*address, timeout=web.TIMEOUT_SECONDS)


def _prepare(server: smtplib.SMTP, parts: SplitResult, client: MailClient | None) -> None:
    """A password or a token travels in clear only to this very machine, and only if TLS is not on offer."""
    server.local_hostname = server.local_hostname.encode("idna").decode()  # a Windows machine's name may have accents
    server.ehlo_or_helo_if_needed()
    if parts.scheme == "smtp+starttls" or (parts.scheme == "smtp" and parts.username and server.has_extn("starttls")):
        server.starttls(context=ssl.create_default_context())
        server.ehlo_or_helo_if_needed()
    if not parts.username:
        return
    if not (isinstance(server.sock, ssl.SSLSocket) or is_loopback(parts.hostname or "")):
        raise CounselError(say("letters.outbox.no_tls"))
    user, password = unquote(parts.username), unquote(parts.password or "")
    offered = server.esmtp_features.get("auth", "").upper().split()
    if client:
        _authenticate(server, "XOAUTH2", f"user={user}\1auth=Bearer {_token(client)}\1\1", "")
    elif "PLAIN" in offered:
        _authenticate(server, "PLAIN", f"\0{user}\0{password}")
    elif "LOGIN" in offered:
        _authenticate(server, "LOGIN", user, password)
    else:
        server.login(user, password)


def _authenticate(server: smtplib.SMTP, mechanism: str, *answers: str) -> None:
    """smtplib's own login takes nothing but ASCII."""
    code, words = server.docmd("AUTH", mechanism)
    for answer in answers:
        if code == _GO_ON:
            code, words = server.docmd(base64.b64encode(answer.encode()).decode())
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, words)


def _token(client: MailClient) -> str:
    import httpx

    form = {"client_id": client.id, "client_secret": client.secret, "scope": client.scope}
    try:
        with web.client() as http:
            response = http.post(client.token_url, data={"grant_type": "client_credentials", **form})
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise CounselError(say("letters.outbox.no_token", cause=error)) from error
    with suppress(ValueError, LookupError, TypeError):
        return str(response.json()["access_token"])
    raise CounselError(say("letters.outbox.no_token", cause=f"HTTP {response.status_code}"))


def _reply(code: int, words: bytes | str) -> str:
    said = words if isinstance(words, str) else words.decode("utf-8", "replace")
    return " ".join([*([str(code)] if code > 0 else []), *said.split()])[:300]

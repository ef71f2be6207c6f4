"""Mail, by SMTP or as a file. The standard library's mail modules are imported only when there is mail."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from counsel.agent.records import DeliveryResult, Message
from counsel.errors import CounselError
from counsel.language import Text, listed, say

if TYPE_CHECKING:
    import smtplib
    from email.message import EmailMessage

_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@[\w-]+(\.[\w-]+)*")
_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
_TIMEOUT_SECONDS = 30


def check_address(address: str) -> str:
    if not _ADDRESS.fullmatch(address.strip()):
        raise CounselError(say("workspace.bad_address", address=repr(address)))
    return address.strip()


def as_eml(message: Message, sender: str | None = None) -> bytes:
    """A file that mail programs open as a draft."""
    mail = _compose(message, sender)
    mail["X-Unsent"] = "1"
    return mail.as_bytes()


def send(message: Message, url: str, sender: str) -> tuple[DeliveryResult, Text]:
    """`failed` only when the server surely does not have the message, so that trying again cannot double it."""
    import smtplib

    mail = _compose(message, sender)
    try:
        server = _connect(url)
    except OSError as error:
        return "failed", say("letters.outbox.failed", cause=error)
    try:
        refused = server.send_message(mail, to_addrs=list(message.to))
    except (smtplib.SMTPResponseException, smtplib.SMTPRecipientsRefused, smtplib.SMTPNotSupportedError) as error:
        return "failed", say("letters.outbox.failed", cause=error)
    except OSError as error:
        return "unknown", say("letters.outbox.unknown", cause=error)
    finally:
        with suppress(OSError):
            server.quit()
        server.close()
    if refused:
        return "sent", say("letters.outbox.partly", refused=listed(refused))
    return "sent", say("letters.outbox.sent", to=listed(message.to))


def _compose(message: Message, sender: str | None) -> "EmailMessage":
    from email.message import EmailMessage
    from email.policy import SMTP
    from email.utils import formatdate

    mail = EmailMessage(SMTP.clone(cte_type="7bit"))
    if sender:
        mail["From"] = sender
    if message.to:
        mail["To"] = ", ".join(message.to)
    mail["Subject"] = _one_line(message.subject)
    mail["Date"] = formatdate(usegmt=True)
    mail["Message-ID"] = f"<{message.key}@counsel.invalid>"  # the same on every attempt, so that a repeat can be told
    mail.set_content(message.body)
    return mail


def _one_line(words: str) -> str:
    """A header would decode `=?...?=`, and with it any line break hidden inside."""
    return " ".join(words.split()).replace("=?", "= ?")


def _connect(url: str) -> "smtplib.SMTP":
    import smtplib
    import ssl

    parts = urlsplit(url)
    address = (parts.hostname or "", parts.port or _PORTS[parts.scheme])
    server: smtplib.SMTP
    if parts.scheme == "smtps":
        server = smtplib.SMTP_SSL(*address, timeout=_TIMEOUT_SECONDS, context=ssl.create_default_context())
    else:
        server = smtplib.SMTP(*address, timeout=_TIMEOUT_SECONDS)
    try:
        if parts.scheme == "smtp+starttls":
            server.starttls(context=ssl.create_default_context())
        if parts.username:
            server.login(unquote(parts.username), unquote(parts.password or ""))
    except OSError:
        server.close()
        raise
    return server

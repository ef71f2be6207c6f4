"""Posts a message to the webhook. Redirects are not followed, and the URL, which may hold a secret, is not recorded."""

import hmac
from urllib.parse import urlsplit

from counsel.agent.records import DeliveryResult, Message
from counsel.language import Text, say

_TIMEOUT_SECONDS = 30


def post(message: Message, url: str | None, secret: str | None) -> tuple[DeliveryResult, Text]:
    from http.client import HTTPConnection, HTTPException, HTTPSConnection

    if url is None:
        return "failed", say("letters.outbox.failed", cause=say("letters.outbox.no_webhook"))
    parts, body = urlsplit(url), message.body.encode()
    headers = {"Content-Type": "application/json", "Idempotency-Key": message.key}
    if secret:
        headers["Counsel-Signature"] = f"sha256={hmac.new(secret.encode(), body, 'sha256').hexdigest()}"
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    connection = kind(parts.hostname or "", parts.port, timeout=_TIMEOUT_SECONDS)
    try:
        connection.connect()
    except OSError as error:
        return "failed", say("letters.outbox.failed", cause=error)
    try:
        connection.request("POST", parts._replace(scheme="", netloc="", fragment="").geturl() or "/", body, headers)
        status = connection.getresponse().status
    except (OSError, HTTPException) as error:
        return "unknown", say("letters.outbox.unknown", cause=type(error).__name__)
    finally:
        connection.close()
    return "sent" if 200 <= status < 300 else "failed", say("letters.outbox.posted", status=status)

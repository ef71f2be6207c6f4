"""Posts a message to the webhook. Redirects are not followed, and the URL, which may hold a secret, is not recorded."""

import hmac

from counsel.agent.events import DeliveryEnded
from counsel.agent.records import Message
from counsel.errors import CounselError
from counsel.language import say
from counsel.outbox import results, web


def post(message: Message, url: str | None, secret: str | None) -> DeliveryEnded:
    import httpx

    if url is None:
        return results.failed(message, say("letters.outbox.no_webhook"))
    body = message.body.encode()
    headers = {"Content-Type": "application/json", "Idempotency-Key": message.key}
    if secret:
        headers["Counsel-Signature"] = f"sha256={hmac.new(secret.encode(), body, 'sha256').hexdigest()}"
    try:
        with web.client() as client, client.stream("POST", url, content=body, headers=headers) as response:
            detail = say("letters.outbox.posted", status=response.status_code)
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, httpx.InvalidURL, CounselError) as error:
        return results.failed(message, error)
    except httpx.HTTPError as error:
        return results.unknown(message, error)
    return DeliveryEnded(message.key, "sent" if response.is_success else "failed", detail)

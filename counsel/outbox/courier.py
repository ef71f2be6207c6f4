"""Chooses the way out for each message."""

from collections.abc import Callable
from pathlib import Path

from counsel.agent.events import DeliveryEnded
from counsel.agent.records import Message
from counsel.errors import CounselError
from counsel.language import say
from counsel.outbox import mail, results, webhook
from counsel.settings import Settings


class Outbox:
    def __init__(self, settings: Settings, folder: Path, holders: Callable[[str], tuple[str, ...]]) -> None:
        """Unsent letters go to `folder`. `holders` gives the addresses of the people in a role."""
        self._settings = settings
        self._folder = folder
        self._holders = holders

    @property
    def has_webhook(self) -> bool:
        return self._settings.webhook_url is not None

    def addresses(self, role: str) -> tuple[str, ...]:
        return self._holders(role) if self._settings.smtp_url else ()

    def link(self, review: str) -> str | None:
        url = self._settings.app_url
        return f"{url.rstrip('/')}/review?id={review}" if url else None

    def deliver(self, message: Message) -> DeliveryEnded:
        settings = self._settings
        if message.audience == "webhook":
            return webhook.post(message, settings.webhook_url, settings.webhook_secret)
        if settings.smtp_url and settings.mail_from:
            from counsel.outbox import smtp

            return smtp.send(message, settings.smtp_url, settings.mail_from, settings.mail_client)
        path = self._folder / f"{message.key}.eml"
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
            path.write_bytes(mail.as_eml(message, settings.mail_from))
        except OSError as error:
            return results.failed(message, error.strerror)
        except CounselError as error:
            return results.failed(message, error)
        return DeliveryEnded(message.key, "saved", say("letters.outbox.saved", file=path))

"""Chooses the way out for each message."""

from collections.abc import Callable
from pathlib import Path

from counsel.agent.events import DeliveryEnded
from counsel.agent.records import Message
from counsel.errors import CounselError
from counsel.language import say
from counsel.outbox import mail, results, webhook
from counsel.settings import Settings

_NO_FILES: dict[str, bytes] = {}


class Outbox:
    def __init__(
        self,
        settings: Settings,
        folder: Path,
        holders: Callable[[str], tuple[str, ...]],
        stored: Callable[[str], bytes] = _NO_FILES.__getitem__,
    ) -> None:
        """Unsent letters go to `folder`. `holders` gives a role's addresses, and `stored` a file by its SHA-256."""
        self._stored = stored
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
        files = [(one.name, self._stored(one.sha256)) for one in message.attachments]
        if settings.smtp_url and settings.mail_from and message.to:
            from counsel.outbox import smtp

            return smtp.send(message, settings.smtp_url, settings.mail_from, settings.mail_client, files)
        path = self._folder / f"{message.key}.eml"
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
            path.write_bytes(mail.as_eml(message, settings.mail_from, files))
        except OSError as error:
            return results.failed(message, error.strerror)
        except CounselError as error:
            return results.failed(message, error)
        return DeliveryEnded(
            message.key, "saved", say(f"letters.outbox.{'no_address' if settings.smtp_url else 'saved'}", file=path)
        )

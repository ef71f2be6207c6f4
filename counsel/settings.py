"""Settings, from environment variables. They hold passwords, so none of them goes into a review's log."""

import ipaddress
import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from counsel.errors import CounselError
from counsel.language import LANGUAGES, Language, join, say


@dataclass(frozen=True)
class MailClient:
    """An OAuth 2 application that may send mail, in place of a password."""

    token_url: str
    id: str
    secret: str = field(repr=False)
    scope: str


@dataclass(frozen=True)
class Settings:
    home: Path
    language: Language | None = None
    database_url: str | None = field(default=None, repr=False)
    people: Path | None = None
    repositories: tuple[Path, ...] = ()
    model: str | None = None
    smtp_url: str | None = field(default=None, repr=False)
    mail_from: str | None = None
    webhook_url: str | None = field(default=None, repr=False)
    webhook_secret: str | None = field(default=None, repr=False)
    app_url: str | None = None
    mail_client: MailClient | None = None

    @property
    def database(self) -> Path | str:
        return self.database_url or self.sqlite_file

    @property
    def sqlite_file(self) -> Path:
        return self.home / "counsel.db"

    @classmethod
    def from_environment(cls, home: Path | str | None = None) -> "Settings":
        smtp_url = _url("SMTP_URL", "smtp", "smtp+starttls", "smtps")
        if smtp_url and not _variable("MAIL_FROM"):
            raise CounselError(say("workspace.no_sender"))
        people = _variable("PEOPLE")
        return cls(
            home=Path(home or _variable("HOME") or _data_folder()).expanduser().absolute(),
            language=language(),
            database_url=_variable("DATABASE_URL"),
            people=Path(people).expanduser() if people else None,
            repositories=tuple(Path(one) for one in (_variable("REPOSITORIES") or "").split(os.pathsep) if one),
            model=_variable("MODEL"),
            smtp_url=smtp_url,
            mail_from=_variable("MAIL_FROM"),
            webhook_url=_url("WEBHOOK_URL", "https", "http"),
            webhook_secret=_variable("WEBHOOK_SECRET"),
            app_url=_url("APP_URL", "https", "http"),
            mail_client=_mail_client(smtp_url),
        )


def named_path(written: Path | str) -> Path:
    """An empty name, as a script's unset variable gives, would mean the current folder."""
    if not str(written).strip():
        raise CounselError(say("workspace.empty_path"))
    return Path(written)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def language() -> Language | None:
    """`COUNSEL_LANGUAGE`, which may be written as a locale such as `es_ES.UTF-8`."""
    written = _variable("LANGUAGE")
    found = next((one for one in LANGUAGES if (written or "").lower().startswith(one)), None)
    if written and not found:
        raise CounselError(say("workspace.bad_language", written=written, known=join(LANGUAGES, ", ")))
    return found


def _mail_client(smtp_url: str | None) -> MailClient | None:
    url, id, secret = (
        _url("SMTP_TOKEN_URL", "https", "http"),
        _variable("SMTP_CLIENT_ID"),
        _variable("SMTP_CLIENT_SECRET"),
    )
    if not (url or id or secret):
        return None
    if not (url and id and secret and urlsplit(smtp_url or "").username):
        raise CounselError(say("workspace.half_oauth"))
    if not is_loopback(urlsplit(url).hostname or ""):
        _url("SMTP_TOKEN_URL", "https")
    return MailClient(url, id, secret, _variable("SMTP_SCOPE") or "https://outlook.office365.com/.default")


def _variable(name: str) -> str | None:
    return os.environ.get(f"COUNSEL_{name}", "").strip() or None


def _url(name: str, *schemes: str) -> str | None:
    url = _variable(name)
    try:
        parts = urlsplit(url or "")
        is_valid = parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_valid = False
    if url and not is_valid:
        raise CounselError(say("workspace.bad_url", name=f"COUNSEL_{name}", schemes=join(schemes, "://, ")))
    return url


def _data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("counsel", appauthor=False)

"""Settings, from environment variables. They hold passwords, so none of them goes into a review's log."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from counsel.errors import CounselError
from counsel.language import LANGUAGES, Language, join, say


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
        )


def language() -> Language | None:
    """`COUNSEL_LANGUAGE`, which may be written as a locale such as `es_ES.UTF-8`."""
    written = _variable("LANGUAGE")
    found = next((one for one in LANGUAGES if (written or "").lower().startswith(one)), None)
    if written and not found:
        raise CounselError(say("workspace.bad_language", written=written, known=join(LANGUAGES, ", ")))
    return found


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

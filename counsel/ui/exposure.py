"""Who can reach the app, and whether they have to sign in."""

import os
import tomllib
from importlib.util import find_spec
from pathlib import Path

from counsel.bundle import bundled
from counsel.errors import CounselError
from counsel.language import listed, say
from counsel.settings import is_loopback

BEHIND_PROXY = "COUNSEL_BEHIND_PROXY"
_SIGN_IN_KEYS = ("redirect_uri", "cookie_secret", "client_id", "client_secret", "server_metadata_url")


def secrets_files(home: Path) -> list[Path]:
    """Streamlit's usual places and then Counsel's home. A later file overrides an earlier one."""
    usual = [folder / ".streamlit" / "secrets.toml" for folder in (Path.home(), Path.cwd(), bundled())]
    return [path for path in dict.fromkeys([*usual, home / "secrets.toml"]) if path.exists()]


def has_sign_in(home: Path) -> bool:
    """Half a set-up is refused: taking it for none would open the app to everyone."""
    for path in reversed(secrets_files(home)):
        try:
            section = tomllib.loads(path.read_text("utf-8")).get("auth")
        except (OSError, ValueError) as error:
            raise CounselError(say("ui.launch.bad_secrets", path=path, cause=error)) from error
        if section is None:
            continue
        if missing := [key for key in _SIGN_IN_KEYS if not (isinstance(section, dict) and section.get(key))]:
            raise CounselError(say("ui.launch.incomplete_sign_in", path=path, keys=listed(missing)))
        if find_spec("authlib") is None:
            raise CounselError(say("ui.launch.no_authlib"))
        return True
    return False


def is_behind_proxy() -> bool:
    return os.environ.get(BEHIND_PROXY) == "1"


def refuse_if_open(host: str | None, guarded: bool) -> None:
    """With no `host`, Streamlit listens on every interface."""
    if not guarded and not is_loopback(host or ""):
        raise CounselError(say("ui.launch.open_to_all", host=host or "0.0.0.0"))

"""Starts the app's server."""

import os
import socket
from pathlib import Path

from counsel.bundle import bundled
from counsel.errors import CounselError
from counsel.language import say
from counsel.settings import Settings
from counsel.ui import exposure

Option = str | int | bool | list[str]


def launch(port: int, host: str, behind_proxy: bool, open_browser: bool) -> None:
    """Serves until it is interrupted. Beyond loopback, it takes sign-in or a proxy that does the same job."""
    settings = Settings.from_environment()
    behind_proxy = behind_proxy or exposure.is_behind_proxy()
    guarded = exposure.has_sign_in(settings.home) or behind_proxy
    exposure.refuse_if_open(host, guarded)
    _try_port(host, port)
    if behind_proxy:
        os.environ[exposure.BEHIND_PROXY] = "1"
    chosen = options(host, guarded) | {
        "server.port": port,
        "server.headless": not open_browser,
        "secrets.files": [str(path) for path in exposure.secrets_files(settings.home)],
        # Streamlit's own greeting asks a web service for this machine's public address.
        "logger.hideWelcomeMessage": True,
    }
    flags = [
        f"--{name}={one}" for name, value in chosen.items() for one in (value if isinstance(value, list) else [value])
    ]
    from streamlit.web import cli

    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    print(say("ui.launch.listening", url=url).to(settings.language or "en"), flush=True)
    cli.main(["run", str(bundled("app.py")), *flags], prog_name="streamlit", standalone_mode=False)


def options(host: str, guarded: bool) -> dict[str, Option]:
    """Given as flags, which no configuration file or environment variable overrides."""
    return {
        "server.address": host,
        # Otherwise a web page could point its own name at this machine and read the reviews.
        "server.allowedHosts": ["*"] if guarded else list(dict.fromkeys(["localhost", "127.0.0.1", "::1", host])),
        "server.fileWatcherType": "none",
        "server.showEmailPrompt": False,
        "browser.gatherUsageStats": False,
        "client.showErrorDetails": "none",
        "client.showErrorLinks": False,
        "client.toolbarMode": "minimal",
        "runner.magicEnabled": False,
        "theme.base": str(Path(__file__).parent / "assets" / "theme.toml"),
    }


def _try_port(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        cause = os.strerror(code) if (code := getattr(error, "errno", None)) and code > 0 else error
        raise CounselError(say("ui.launch.cannot_listen", host=host, port=port, cause=cause)) from error

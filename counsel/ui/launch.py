"""Starts the app's server."""

import os
import socket
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

from counsel.bundle import bundled
from counsel.errors import CounselError
from counsel.language import say
from counsel.settings import Settings
from counsel.ui import exposure


def launch(port: int, host: str, behind_proxy: bool, open_browser: bool) -> None:
    """Serves until it is interrupted. Beyond loopback, it takes sign-in or a proxy that does the same job."""
    settings = Settings.from_environment()
    behind_proxy = behind_proxy or exposure.is_behind_proxy()
    guarded = exposure.has_sign_in(settings.home) or behind_proxy
    exposure.refuse_if_open(host, guarded)
    _try_port(host, port)
    if behind_proxy:
        os.environ[exposure.BEHIND_PROXY] = "1"
    options = tomllib.loads(bundled(".streamlit", "config.toml").read_text("utf-8"))
    hosts = ["*"] if guarded else [*options["server"]["allowedHosts"], host]
    options["server"] |= {"address": host, "port": port, "allowedHosts": hosts, "headless": not open_browser}
    options["secrets"] = {"files": exposure.secrets_files(settings.home)}
    # Streamlit's own greeting asks a web service for this machine's public address.
    options["logger"] = {"hideWelcomeMessage": True}
    from streamlit.web import cli

    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    print(say("ui.launch.listening", url=url).to(settings.language or "en"), flush=True)
    cli.main(["run", str(bundled("app.py")), *_flags(options)], prog_name="streamlit", standalone_mode=False)


def _flags(options: Mapping[str, Any], prefix: str = "--") -> Iterator[str]:
    """No other configuration file, and no environment variable, overrides a flag."""
    for name, value in options.items():
        if isinstance(value, dict):
            yield from _flags(value, f"{prefix}{name}.")
        else:
            yield from (f"{prefix}{name}={one}" for one in (value if isinstance(value, list) else [value]))


def _try_port(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise CounselError(say("ui.launch.cannot_listen", host=host, port=port, cause=cause)) from error

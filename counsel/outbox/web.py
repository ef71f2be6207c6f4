"""The HTTP client for the webhook and for mail tokens. It follows the usual proxy variables."""

from typing import TYPE_CHECKING

from counsel.errors import CounselError
from counsel.language import say

if TYPE_CHECKING:
    import httpx

TIMEOUT_SECONDS = 30


def client() -> "httpx.Client":
    import ssl

    import httpx

    try:
        # The system's certificates rather than httpx's own, which lack a company's authority.
        return httpx.Client(verify=ssl.create_default_context(), timeout=TIMEOUT_SECONDS)
    except (ValueError, ImportError, httpx.InvalidURL) as error:  # its words may hold the proxy's password
        raise CounselError(say("letters.outbox.bad_proxy")) from error

"""Works out where a model's name leads, without opening a connection."""

import json
import os
from dataclasses import dataclass
from functools import cache
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from counsel.errors import Halt
from counsel.language import Text, join, say

_OLLAMA = (("OLLAMA_API_BASE",), "http://localhost:11434")
# For each provider, the variables that name its server, and where it is without them.
_SERVERS: dict[str, tuple[tuple[str, ...], str | None]] = {
    "openai": (("OPENAI_BASE_URL", "OPENAI_API_BASE"), "https://api.openai.com/v1"),
    "anthropic": (("ANTHROPIC_API_BASE", "ANTHROPIC_BASE_URL"), "https://api.anthropic.com"),
    "azure": (("AZURE_API_BASE",), None),
    "ollama": _OLLAMA,
    "ollama_chat": _OLLAMA,
}
_AZURE_KEYS = ("AZURE_API_KEY", "AZURE_OPENAI_API_KEY", "AZURE_AD_TOKEN")
# litellm starts a sign-in over the network as soon as it is asked about one of these.
_INTERACTIVE = ("github_copilot/", "chatgpt/")
_DEFAULT_TIMEOUT = 60
_UNKNOWN_CONTEXT = 16_384  # tokens. Ollama is told to allow this many, since its default silently cuts a prompt
# These are Counsel's to set: the record must say what was sent, to whom, and how often.
_RESERVED = {"model", "messages", "tools", "api_base", "base_url", "api_key", "stream", "timeout", "n", "fallbacks"}
_RESERVED |= {"max_retries", "num_retries", "model_list", "context_window_fallback_dict"}


@cache
def library() -> Any:
    """litellm takes seconds to import. Unless told otherwise first, it also fetches prices and loads `.env`."""
    os.environ.update(LITELLM_OFFLINE_MODE="true", LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_MODE="PRODUCTION")
    # Faults go on the review's record. litellm's own log would only clutter the terminal.
    os.environ.setdefault("LITELLM_LOG", "CRITICAL")
    import litellm

    litellm.suppress_debug_info = True
    return litellm


@dataclass(frozen=True)
class Route:
    """`server` is `None` where litellm alone knows the provider's address. The last three are the user's settings."""

    model: str
    provider: str
    server: str | None
    timeout: float
    parameters: dict[str, Any]
    rates: tuple[float, float] | None  # US dollars for a million tokens in, and out
    window: float | None

    @property
    def context(self) -> int:
        """In tokens. What a model could take is no guide to what Ollama has the memory for."""
        listed = None if self.is_ollama else self._listing.get("max_input_tokens")
        return int(self.window or self.parameters.get("num_ctx") or listed or _UNKNOWN_CONTEXT)

    @property
    def is_ollama(self) -> bool:
        return self.provider.startswith("ollama")

    @property
    def _listing(self) -> dict[str, Any]:
        table, bare = library().model_cost, self.model.removeprefix(f"{self.provider}/")
        found = table.get(f"{self.provider}/{bare}") or table.get(bare) or {}
        return dict(found) if self.provider in found.get("litellm_provider", "") else {}

    @property
    def host(self) -> str | None:
        return urlsplit(self.server or "").hostname

    @property
    def marks_cache(self) -> bool:
        """Claude caches only a prefix that is marked. The others find it themselves."""
        return self.provider == "anthropic" or (self.provider in ("bedrock", "vertex_ai") and "claude" in self.model)

    @property
    def disclosure(self) -> Text:
        where = "local" if _is_loopback(self.host) else "server" if self.host else "provider"
        recipient = say(f"llm.disclosure.{where}", host=self.host, provider=self.provider)
        return say("llm.disclosure.text", model=self.model, recipient=recipient)

    def price(self, prompt_tokens: int, completion_tokens: int, cached: int = 0, written: int = 0) -> float | None:
        """In US dollars, or `None` for a model with no known price. `written` tokens went into the cache."""
        if self.rates:
            return (prompt_tokens * self.rates[0] + completion_tokens * self.rates[1]) / 1e6
        rates = self._listing
        if not (plain := rates.get("input_cost_per_token")):
            return None
        return float(
            max(0, prompt_tokens - cached - written) * plain
            + cached * (rates.get("cache_read_input_token_cost") or plain)
            + written * (rates.get("cache_creation_input_token_cost") or plain)
            + completion_tokens * (rates.get("output_cost_per_token") or 0)
        )


def route_to(model: str) -> Route:
    if model.startswith(_INTERACTIVE):
        raise Halt(say("llm.refused.interactive", model=model))
    try:
        bare, provider, _, server = library().get_llm_provider(model)
    except Exception as error:
        raise Halt(say("llm.refused.unknown_model", model=model)) from error
    if not bare.strip():
        raise Halt(say("llm.refused.unknown_model", model=model))
    variables, usual = _SERVERS.get(provider, ((), server))
    server = next(filter(None, map(os.environ.get, variables)), usual)
    if server and not _is_address(server):
        raise Halt(say("llm.refused.bad_server", model=model))
    timeout = _amount("TIMEOUT") or _DEFAULT_TIMEOUT
    return Route(model, provider, server, timeout, _parameters(), _rates(), _amount("CONTEXT"))


def check_keys(route: Route) -> None:
    """Cloud credentials may come from files or roles, so only a provider's own key is insisted on."""
    if route.provider == "azure":
        missing = [] if route.server else ["AZURE_API_BASE"]
        missing += [] if any(map(os.environ.get, _AZURE_KEYS)) else ["AZURE_API_KEY"]
    else:
        found = library().validate_environment(route.model)
        missing = [name for name in found["missing_keys"] if name.endswith("_API_KEY")][-1:]
    if missing:
        raise Halt(say("llm.refused.no_key", model=route.model, variables=join(missing, ", ")))


def _setting(name: str) -> str:
    return os.environ.get(f"COUNSEL_MODEL_{name}", "").strip()


def _amount(name: str) -> float | None:
    written = _setting(name)
    if written and not (_is_number(written) and float(written)):
        raise Halt(say("llm.refused.bad_amount", name=f"COUNSEL_MODEL_{name}", written=written))
    return float(written) if written else None


def _rates() -> tuple[float, float] | None:
    if not (written := _setting("PRICE")):
        return None
    first, _, second = (part.strip(" $") for part in written.partition("/"))
    if not (_is_number(first) and _is_number(second)):
        raise Halt(say("llm.refused.bad_price", written=written))
    return float(first), float(second)


def _parameters() -> dict[str, Any]:
    try:
        given = json.loads(_setting("PARAMS") or "{}")
    except ValueError:
        given = None
    counts = ("max_tokens", "max_completion_tokens", "num_ctx")
    if not isinstance(given, dict) or not all(isinstance(given.get(name, 1), int) for name in counts):
        raise Halt(say("llm.refused.bad_parameters"))
    if reserved := [name for name in given if name in _RESERVED]:
        raise Halt(say("llm.refused.reserved", name=reserved[0]))
    return given


def _is_number(written: str) -> bool:
    return written.replace(".", "", 1).isdecimal()


def _is_address(server: str) -> bool:
    try:
        parts = urlsplit(server)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname)


def _is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False

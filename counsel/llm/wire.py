"""One attempt at one request, through litellm. Retries are the caller's, so that each goes on the record."""

import json
import re
import threading
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, Literal

from counsel.llm.prompts import Prompt
from counsel.llm.routing import Route, library
from counsel.llm.secrecy import one_line, scrubbed

_GRACE_SECONDS = 5
_CAPS = ("max_tokens", "max_completion_tokens")
# No provider gives these a status or a class of their own.
_NO_CREDIT = re.compile(
    r"insufficient_quota|credit balance is too low|check your plan and billing details\.(?!.*retry)", re.I | re.S
)
_DELAY = re.compile(
    r"(?:retry|try again)[^\d.]{0,16}(?:(?P<minutes>\d+)m(?=\d))?(?P<count>\d+(?:\.\d+)?) ?(?P<unit>ms|s)", re.I
)

FailureKind = Literal["key", "name", "quota", "context", "busy", "timeout", "rejected"]


@dataclass(frozen=True)
class Reply:
    """`texts` are the tool calls as JSON, or else whatever the model wrote."""

    texts: tuple[str, ...]
    is_cut_off: bool
    prompt_tokens: int
    completion_tokens: int
    cached_tokens: int
    cache_written_tokens: int


@dataclass(frozen=True)
class Failure:
    kind: FailureKind
    cause: str
    retry_after: float = 0


def fixed_cap(route: Route) -> int | None:
    """The most tokens in a reply, if the user set that."""
    return next((route.parameters[name] for name in _CAPS if name in route.parameters), None)


def attempt(route: Route, prompt: Prompt, cap: int, timeout: float) -> Reply | Failure:
    outcome: Future[Reply | Failure] = Future()

    def call() -> None:
        try:
            outcome.set_result(_reply(_complete(route, prompt, cap, timeout)))
        except Exception as error:
            outcome.set_result(_failure(error))

    # The client's timeout starts again with every byte, so a server that trickles would never meet it.
    threading.Thread(target=call, daemon=True).start()
    try:
        return outcome.result(timeout + min(timeout, _GRACE_SECONDS))
    except TimeoutError:
        return Failure("timeout", "")


def _complete(route: Route, prompt: Prompt, cap: int, timeout: float) -> Any:
    system: Any = prompt.system
    if route.marks_cache:
        system = [{"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}]
    usual: dict[str, Any] = {"tool_choice": "required", "drop_params": True}
    if fixed_cap(route) is None:
        # litellm knows a reasoning model by its name, which an Azure deployment need not have.
        usual["max_completion_tokens" if route.provider == "azure" else "max_tokens"] = cap
    if route.is_ollama:
        usual["num_ctx"] = route.context
    return library().completion(
        model=route.model,
        api_base=route.server,
        messages=[{"role": "system", "content": system}, {"role": "user", "content": prompt.user}],
        tools=prompt.tools,
        timeout=timeout,
        max_retries=0,
        num_retries=0,
        **usual | route.parameters,
    )


def _reply(response: Any) -> Reply:
    choice, usage = response.choices[0], getattr(response, "usage", None)
    functions = [call.function for call in choice.message.tool_calls or ()]
    texts = [f'{{"name": {json.dumps(one.name)}, "arguments": {one.arguments or "{}"}}}' for one in functions]
    prose = choice.message.content if isinstance(choice.message.content, str) else ""
    return Reply(
        tuple(map(scrubbed, texts or [prose])),
        choice.finish_reason == "length",
        _count(usage, "prompt_tokens"),
        _count(usage, "completion_tokens"),
        _count(getattr(usage, "prompt_tokens_details", None), "cached_tokens"),
        _count(usage, "cache_creation_input_tokens"),
    )


def _count(usage: object, name: str) -> int:
    count = getattr(usage, name, 0)
    return max(0, count) if isinstance(count, int) else 0


def _failure(error: Exception) -> Failure:
    words = scrubbed(str(error), shortest=4).partition("Traceback (most recent")[0]
    return Failure(_kind(error, words), one_line(words.replace("litellm.", ""), 240), _retry_after(error, words))


def _kind(error: Exception, words: str) -> FailureKind:
    errors = library().exceptions
    if _NO_CREDIT.search(f"{words} {getattr(error, 'body', '')}"):
        return "quota"
    kinds: dict[FailureKind, tuple[type, ...]] = {
        "context": (errors.ContextWindowExceededError,),
        "key": (errors.AuthenticationError, errors.PermissionDeniedError),
        "name": (errors.NotFoundError,),
        "timeout": (errors.Timeout,),
        "busy": (errors.RateLimitError, errors.APIConnectionError),
    }
    # litellm leaves some statuses as a bare `APIError`.
    status = getattr(error, "status_code", None) or 0
    by_status: FailureKind = "key" if status in (401, 403) else "busy" if status >= 500 else "rejected"
    return next((kind for kind, classes in kinds.items() if isinstance(error, classes)), by_status)


def _retry_after(error: Exception, words: str) -> float:
    """The header holds either a number of seconds or a date. Some providers only say it in the message."""
    sources = (
        getattr(error, "litellm_response_headers", None),
        getattr(getattr(error, "response", None), "headers", None),
    )
    written = next((str(found["retry-after"]) for found in sources if found and "retry-after" in found), "")
    if not written and (said := _DELAY.search(words)):
        return 60 * int(said["minutes"] or 0) + float(said["count"]) / (1000 if said["unit"] == "ms" else 1)
    if written.replace(".", "", 1).isdecimal():
        return float(written)
    try:
        return (parsedate_to_datetime(written) - datetime.now(UTC)).total_seconds()
    except (TypeError, ValueError):
        return 0

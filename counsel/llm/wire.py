"""One attempt at one request, through litellm. Retries are the caller's, so that each goes on the record."""

import json
import threading
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, Literal

from counsel.llm.prompts import Prompt
from counsel.llm.routing import Route, library
from counsel.llm.secrecy import one_line, scrubbed

# An answer takes a tenth of this. The rest is for models that think first.
MOST_REPLY_TOKENS = 2000
_GRACE_SECONDS = 5

FailureKind = Literal["key", "name", "busy", "timeout", "rejected"]


@dataclass(frozen=True)
class Reply:
    """`text` is the first tool call as JSON, or else whatever the model wrote."""

    text: str
    prompt_tokens: int
    completion_tokens: int
    cached_tokens: int
    cache_written_tokens: int


@dataclass(frozen=True)
class Failure:
    kind: FailureKind
    cause: str
    retry_after: float = 0


def attempt(route: Route, prompt: Prompt, timeout: float) -> Reply | Failure:
    outcome: Future[Reply | Failure] = Future()

    def call() -> None:
        try:
            outcome.set_result(_reply(_complete(route, prompt, timeout)))
        except Exception as error:
            outcome.set_result(_failure(error))

    # The client's timeout starts again with every byte, so a server that trickles would never meet it.
    threading.Thread(target=call, daemon=True).start()
    try:
        return outcome.result(timeout + min(timeout, _GRACE_SECONDS))
    except TimeoutError:
        return Failure("timeout", "")


def _complete(route: Route, prompt: Prompt, timeout: float) -> Any:
    system: Any = prompt.system
    if route.marks_cache:
        system = [{"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}]
    return library().completion(
        model=route.model,
        api_base=route.server,
        messages=[{"role": "system", "content": system}, {"role": "user", "content": prompt.user}],
        tools=prompt.tools,
        tool_choice="required",
        max_tokens=MOST_REPLY_TOKENS,
        timeout=timeout,
        max_retries=0,
        num_retries=0,
        drop_params=True,
    )


def _reply(response: Any) -> Reply:
    message, usage = response.choices[0].message, getattr(response, "usage", None)
    text = message.content if isinstance(message.content, str) else ""
    if message.tool_calls:
        function = message.tool_calls[0].function
        text = f'{{"name": {json.dumps(function.name)}, "arguments": {function.arguments or "{}"}}}'
    return Reply(
        scrubbed(text),
        _count(usage, "prompt_tokens"),
        _count(usage, "completion_tokens"),
        _count(getattr(usage, "prompt_tokens_details", None), "cached_tokens"),
        _count(usage, "cache_creation_input_tokens"),
    )


def _count(usage: object, name: str) -> int:
    count = getattr(usage, name, 0)
    return max(0, count) if isinstance(count, int) else 0


def _failure(error: Exception) -> Failure:
    status = getattr(error, "status_code", None)
    words = scrubbed(str(error), shortest=4).partition("Traceback (most recent")[0]
    kind: FailureKind = "rejected"
    if status in (401, 403):
        kind = "key"
    elif status == 404:
        kind = "name"
    elif isinstance(error, library().Timeout):
        kind = "timeout"
    elif isinstance(status, int) and (status == 429 or status >= 500):
        kind = "busy"
    return Failure(kind, one_line(words.replace("litellm.", ""), 240), _retry_after(error))


def _retry_after(error: Exception) -> float:
    """The header holds either a number of seconds or a date."""
    sources = (
        getattr(error, "litellm_response_headers", None),
        getattr(getattr(error, "response", None), "headers", None),
    )
    written = next((str(found["retry-after"]) for found in sources if found and "retry-after" in found), "0")
    if written.replace(".", "", 1).isdecimal():
        return float(written)
    try:
        return (parsedate_to_datetime(written) - datetime.now(UTC)).total_seconds()
    except (TypeError, ValueError):
        return 0

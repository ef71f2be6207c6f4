"""Gets a usable answer out of a model or gives up on it, within the budget and with every attempt on the record."""

from collections import Counter
from time import monotonic, sleep

from counsel.agent import budget
from counsel.agent.events import ModelCalled, ModelNoted
from counsel.agent.tools import Tools
from counsel.errors import Halt
from counsel.language import Text, say
from counsel.llm import calls, wire
from counsel.llm.prompts import Prompt, what_is_left
from counsel.llm.routing import check_keys, route_to
from counsel.llm.secrecy import one_line

# How many attempts at one request may end in each way before the review goes on without the model.
_PATIENCE = {"busy": 4, "timeout": 2, "unusable": 3}
_MOST_FRUITLESS_REPLIES = 12
_LONGEST_WAIT = 60
# No context window is smaller. A lower count comes from a server that does not really count.
_SMALLEST_WINDOW = 256


class Conversation:
    def __init__(self, tools: Tools, model: str) -> None:
        self._tools, self._model = tools, model
        self._fruitless = 0
        self._answers = {
            call.prompt: call.reply
            for _, call in tools.state.calls
            if call.model == model and call.reply and not call.fault
        }
        self._seconds_before, self._started = tools.state.usage.seconds, monotonic()

    def recall(self, prompt: Prompt) -> calls.Call | None:
        """The answer that this review has already paid for."""
        return calls.parse(self._answers.get(prompt.digest, ""), prompt.known)

    def ask(self, prompt: Prompt) -> calls.Call | None:
        """`None` once the review goes on without the model."""
        setbacks: Counter[str] = Counter()
        while not (call := self.recall(prompt)) and not self._tools.state.model_dropped:
            if self._fruitless >= _MOST_FRUITLESS_REPLIES:
                self._drop(say("llm.fault.fruitless", count=self._fruitless))
            elif setback := self._attempt(prompt):
                kind, fault, retry_after = setback
                setbacks[kind] += 1
                if setbacks[kind] >= _PATIENCE[kind] or retry_after > _LONGEST_WAIT:
                    self._drop(say("llm.fault.in_a_row", count=setbacks.total(), fault=fault))
                elif kind == "unusable":
                    prompt = prompt.saying(your_last_reply=fault.en)
                else:
                    sleep(min(max(retry_after, 2 ** (setbacks.total() - 1)), self._seconds_left()))
        return call

    def bore_fruit(self) -> None:
        self._fruitless = 0

    def _attempt(self, prompt: Prompt) -> tuple[str, Text, float] | None:
        """Returns what went wrong, if anything, and how long the server asked us to wait."""
        route, state = route_to(self._model), self._tools.state
        check_keys(route)
        prompt = prompt.saying(left=what_is_left(state))
        most = prompt.most_tokens
        budget.admit_call(state, most + wire.MOST_REPLY_TOKENS, route.price(most, wire.MOST_REPLY_TOKENS, written=most))
        timeout = min(route.timeout, self._seconds_left())
        self._disclose(route.disclosure)
        reply = wire.attempt(route, prompt, timeout)
        if isinstance(reply, wire.Failure):
            return self._failed(prompt, reply, timeout)
        call = calls.parse(reply.text, prompt.known)
        fault = _fault(prompt, reply, call)
        text = calls.written(call) if call else one_line(reply.text, 300)
        # A server that counts nothing must not be free of the limit on tokens.
        tokens = reply.prompt_tokens or most, reply.completion_tokens or len(reply.text) // 3
        self._tools.journal.commit(
            ModelCalled(
                self._model,
                prompt.purpose,
                prompt.digest,
                prompt.sent,
                reply=text,
                fault=fault,
                prompt_tokens=tokens[0],
                cached_tokens=reply.cached_tokens,
                completion_tokens=tokens[1],
                cost=route.price(*tokens, reply.cached_tokens, reply.cache_written_tokens),
            )
        )
        self._fruitless += 1
        if fault:
            return "unusable", fault, 0
        self._answers[prompt.digest] = text
        return None

    def _failed(self, prompt: Prompt, failure: wire.Failure, timeout: float) -> tuple[str, Text, float]:
        fault = say(f"llm.fault.{failure.kind}", model=self._model, cause=failure.cause, seconds=f"{timeout:.3g}")
        self._tools.journal.commit(ModelCalled(self._model, prompt.purpose, prompt.digest, prompt.sent, fault=fault))
        if failure.kind in ("key", "name"):
            raise Halt(say("llm.refused.halted", fault=fault, review=self._tools.state.id))
        return "unusable" if failure.kind == "rejected" else failure.kind, fault, failure.retry_after

    def _seconds_left(self) -> float:
        """The harness counts time between steps. One step that waits for a model must not outlast the limit."""
        limit = budget.limits_of(self._tools.state).seconds or 0
        left = limit - self._seconds_before - (monotonic() - self._started)
        if left <= 0:
            raise budget.OverBudget(say("agent.limit.seconds", limit=f"{limit:g}"))
        return left

    def _disclose(self, disclosure: Text) -> None:
        if (note := ModelNoted("disclosed", disclosure)) not in self._tools.state.model_notes:
            self._tools.journal.commit(note)

    def _drop(self, cause: Text) -> None:
        self._tools.journal.commit(ModelNoted("dropped", say("llm.dropped", model=self._model, cause=cause)))


def _fault(prompt: Prompt, reply: wire.Reply, call: calls.Call | None) -> Text | None:
    if _SMALLEST_WINDOW <= reply.prompt_tokens < prompt.fewest_tokens:
        return say("llm.fault.truncated", counted=reply.prompt_tokens, sent=prompt.fewest_tokens)
    if call is None:
        return say("llm.fault.malformed")
    if isinstance(call, calls.Conclusion):
        return None if call.rule == prompt.rule else say("llm.fault.other_rule", rule=prompt.rule)
    return say("llm.fault.no_answer") if prompt.purpose != "policy" else None

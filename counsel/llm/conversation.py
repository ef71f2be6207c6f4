"""Gets a usable answer out of a model or gives up on it, within the budget and with every attempt on the record."""

from collections import Counter
from dataclasses import dataclass, replace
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
_PATIENCE = {"busy": 4, "timeout": 2, "context": 4, "cut_off": 3}
_OTHERWISE = 3
_MOST_FRUITLESS_REPLIES = 12
_MOST_AT_ONCE = 3  # calls in one reply
_LONGEST_WAIT = 60
# An answer takes a tenth of the first. The rest is for models that think first, and grows when they need it.
_FIRST_CAP, _LAST_CAP = 2000, 32_000
_LETTERS_A_TOKEN, _FRAME = 3, 2500  # tokens of a prompt that are not passages
# No context window is smaller. A lower count comes from a server that does not really count.
_SMALLEST_WINDOW = 256
_ONCE_CUT = 1.15  # a server that has cut one prompt short loses the benefit of the doubt


@dataclass(frozen=True)
class Setback:
    kind: str
    fault: Text
    retry_after: float = 0


class Conversation:
    """One that is an `aside`, such as a person's question, neither heeds nor affects whether the review has a model."""

    def __init__(self, tools: Tools, model: str, *, aside: bool = False) -> None:
        self._tools, self._model, self._is_aside = tools, model, aside
        self.failure: Text | None = None
        self._fruitless, self._cap, self._room = 0, _FIRST_CAP, float("inf")
        self._has_cut_prompts = False
        self._answers = {
            call.prompt: call.reply
            for _, call in tools.state.calls
            if call.model == model and call.reply and not call.fault
        }
        self._seconds_before, self._started = tools.state.usage.seconds, monotonic()

    @property
    def room(self) -> int:
        """How many characters of passages the model's context and the budget leave for one prompt."""
        state = self._tools.state
        affordable = ((budget.limits_of(state).tokens or 0) - state.usage.tokens) // 2
        tokens = min(route_to(self._model).context - _FIRST_CAP, affordable) - _FRAME
        return int(min(self._room, _LETTERS_A_TOKEN * max(tokens, _FRAME // 2)))

    def ask(self, prompt: Prompt) -> tuple[calls.Call, ...]:
        """The calls of one reply, which the review may have paid for already. None once the model is given up."""
        setbacks: Counter[str] = Counter()
        while prompt.digest not in self._answers and not self._is_given_up:
            if self._fruitless >= _MOST_FRUITLESS_REPLIES:
                self._give_up(say("llm.fault.fruitless", count=self._fruitless))
            elif setback := self._attempt(prompt):
                kind = setback.kind if setback.kind in _PATIENCE else "unusable"
                setbacks[kind] += 1
                if setbacks[kind] >= _PATIENCE.get(kind, _OTHERWISE) or setback.retry_after > _LONGEST_WAIT:
                    self._give_up(say("llm.fault.in_a_row", count=setbacks.total(), fault=setback.fault))
                elif kind in ("busy", "timeout"):
                    sleep(min(max(setback.retry_after, 2 ** (setbacks.total() - 1)), self._seconds_left()))
                elif setback.kind in ("malformed", "other_rule", "no_answer"):
                    prompt = prompt.saying(your_last_reply=setback.fault.en)
        return tuple(filter(None, map(calls.parse, self._answers.get(prompt.digest, "").split("\n"))))

    def bore_fruit(self) -> None:
        self._fruitless = 0

    @property
    def _is_given_up(self) -> bool:
        return self.failure is not None if self._is_aside else self._tools.state.model_dropped

    def _attempt(self, prompt: Prompt) -> Setback | None:
        route, state = route_to(self._model), self._tools.state
        check_keys(route)
        prompt = replace(prompt.saying(left=what_is_left(state)), room=self.room)
        most, cap = prompt.most_tokens, wire.fixed_cap(route) or self._cap
        budget.admit_call(state, most + cap, route.price(most, cap, written=most))
        timeout = min(route.timeout, self._seconds_left())
        self._disclose(route.disclosure)
        reply = wire.attempt(route, prompt, cap, timeout)
        called = ModelCalled(self._model, prompt.purpose, prompt.digest, prompt.sent)
        if isinstance(reply, wire.Failure):
            fault = say(f"llm.fault.{reply.kind}", model=self._model, cause=reply.cause, seconds=f"{timeout:.3g}")
            setback: Setback | None = Setback(reply.kind, fault, reply.retry_after)
        else:
            made = list(dict.fromkeys(map(calls.written, filter(None, map(calls.parse, reply.texts)))))
            fewest = int(prompt.fewest_tokens * (_ONCE_CUT if self._has_cut_prompts else 1))
            setback = _setback(prompt, reply, next(filter(None, map(calls.parse, made)), None), cap, fewest)
            # A server that counts nothing must not be free of the limit on tokens.
            tokens = reply.prompt_tokens or most, reply.completion_tokens or sum(map(len, reply.texts)) // 3
            called = replace(
                called,
                reply="\n".join(made[:_MOST_AT_ONCE]) or one_line(reply.texts[0], 300),
                prompt_tokens=tokens[0],
                cached_tokens=reply.cached_tokens,
                completion_tokens=tokens[1],
                cost=route.price(*tokens, reply.cached_tokens, reply.cache_written_tokens),
            )
            self._fruitless += 1
        if setback is None:
            self._tools.journal.commit(called)
            self._answers[prompt.digest] = called.reply or ""
        else:
            self._tools.journal.commit(replace(called, fault=setback.fault, setback=setback.kind))
            self._adapt(setback, prompt)
        return setback

    def _adapt(self, setback: Setback, prompt: Prompt) -> None:
        """What is learned of the model holds for the rest of the run."""
        if setback.kind in ("key", "name", "quota"):
            halted = say("llm.refused.halted", fault=setback.fault, review=self._tools.state.id)
            raise Halt(setback.fault if self._is_aside else halted)
        if setback.kind == "cut_off":
            self._cap = min(4 * self._cap, _LAST_CAP)
        self._has_cut_prompts |= setback.kind == "truncated"
        if setback.kind in ("context", "truncated"):
            self._room = sum(len(passage.quote) for passage in prompt.sent) // 2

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

    def _give_up(self, cause: Text) -> None:
        self.failure = cause
        if not self._is_aside:
            self._tools.journal.commit(ModelNoted("dropped", say("llm.dropped", model=self._model, cause=cause)))


def _setback(prompt: Prompt, reply: wire.Reply, call: calls.Call | None, cap: int, fewest: int) -> Setback | None:
    """A model that steers may ask for anything, since the harness refuses what it must."""
    kind = None
    if _SMALLEST_WINDOW <= reply.prompt_tokens < fewest:
        kind = "truncated"
    elif call is None:
        kind = "cut_off" if reply.is_cut_off else "malformed"
    elif isinstance(call, calls.Conclusion) and call.rule != prompt.rule and ":" not in prompt.rule:
        kind = "other_rule"
    elif prompt.purpose in ("reader", "drafter") and not isinstance(call, prompt.offer):
        kind = "no_answer"
    figures = {"counted": reply.prompt_tokens, "sent": fewest, "rule": prompt.rule, "cap": cap}
    return Setback(kind, say(f"llm.fault.{kind}", **figures)) if kind else None

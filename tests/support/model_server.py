"""A scripted model on loopback that speaks the wire formats of OpenAI, Anthropic and Ollama."""

import json
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

KEY = "loopback-key-5f2c9d71"


@dataclass(frozen=True)
class Request:
    """`number` counts from 1."""

    number: int
    body: dict[str, Any]

    @property
    def case(self) -> dict[str, Any]:
        content = self.body["messages"][-1]["content"]
        return json.loads(content if isinstance(content, str) else content[0]["text"])

    @property
    def rule(self) -> str:
        return self.case["rule"]["id"]

    @property
    def turn(self) -> int:
        """How many steps the model has already taken on this rule."""
        return len(self.case["your_steps"])

    @property
    def tools(self) -> list[str]:
        return [tool.get("function", tool)["name"] for tool in self.body["tools"]]

    @property
    def prefix(self) -> str:
        return json.dumps([self.body["tools"], self.body.get("system") or self.body["messages"][0]])

    @property
    def prompt(self) -> str:
        return self.prefix + json.dumps(self.case, ensure_ascii=False)


@dataclass(frozen=True)
class Says:
    """A tool call, or with no `tool`, prose. `prompt_tokens` replaces the server's own count."""

    tool: str | None = None
    arguments: dict[str, Any] = field(default_factory=dict)
    prose: str | None = None
    prompt_tokens: int | None = None
    cached_tokens: int = 0
    is_cut_off: bool = False
    also: tuple["Says", ...] = ()


def together(first: Says, *others: Says) -> Says:
    """Several tool calls in one reply."""
    return replace(first, also=others)


@dataclass(frozen=True)
class Raw:
    status: int
    body: str = '{"error": {"type": "api_error", "message": "scripted failure"}}'
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Stall:
    """Never answers. If it `trickles`, it keeps the connection busy with spaces."""

    trickles: bool = False


Script = Callable[[Request], Says | Raw | Stall]


def calls(tool: str, **arguments: Any) -> Says:
    return Says(tool, {"reason": "It seems the best next step.", **arguments})


class ModelServer(ThreadingHTTPServer):
    def __init__(self, script: Script, count: Callable[[str], int] = lambda text: len(text) // 4) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.count = script, count
        self.requests: list[Request] = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def environment(self) -> dict[str, str]:
        """What points litellm at this server."""
        address = f"http://127.0.0.1:{self.server_port}"
        return {
            "OPENAI_BASE_URL": f"{address}/v1",
            "ANTHROPIC_API_BASE": address,
            "OPENAI_API_KEY": KEY,
            "ANTHROPIC_API_KEY": KEY,
            "AZURE_API_BASE": address,
            "AZURE_API_KEY": KEY,
            "OLLAMA_API_BASE": address,
            "NO_PROXY": "127.0.0.1",
        }

    def server_close(self) -> None:
        self.closing.set()
        self.shutdown()
        super().server_close()


class _Handler(BaseHTTPRequestHandler):
    server: ModelServer

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/api/show":  # litellm asks Ollama what its model can do
            self._send(
                Raw(200, json.dumps({"template": "{{ .Tools }} tools", "capabilities": ["tools"], "model_info": {}}))
            )
            return
        request = Request(len(self.server.requests) + 1, body)
        self.server.requests.append(request)
        reply = self.server.script(request)
        if isinstance(reply, Stall):
            self._stall(reply)
            return
        if isinstance(reply, Says):
            tokens = self.server.count(request.prompt) if reply.prompt_tokens is None else reply.prompt_tokens
            wrap = {"messages": _anthropic, "chat": _ollama}.get(self.path.rpartition("/")[2], _openai)
            reply = Raw(200, json.dumps({"id": "reply", "model": body["model"], **wrap(reply, tokens)}))
        self._send(reply)

    def _send(self, reply: Raw) -> None:
        self._head(reply.status, {"Content-Length": str(len(reply.body.encode())), **reply.headers})
        self.wfile.write(reply.body.encode())

    def log_message(self, *arguments: object) -> None:
        pass

    def _head(self, status: int, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def _stall(self, stall: Stall) -> None:
        if stall.trickles:
            self._head(200, {})
        while not self.server.closing.wait(0.02):
            if stall.trickles:
                self.wfile.write(b" ")


def _openai(says: Says, tokens: int) -> dict[str, Any]:
    message: dict[str, Any] = {"role": "assistant", "content": says.prose}
    if says.tool:
        functions = ({"name": one.tool, "arguments": json.dumps(one.arguments)} for one in (says, *says.also))
        message["tool_calls"] = [{"id": f"call{n}", "type": "function", "function": f} for n, f in enumerate(functions)]
    reason = "length" if says.is_cut_off else "tool_calls" if says.tool else "stop"
    usage = {"prompt_tokens": tokens, "completion_tokens": 40, "total_tokens": tokens + 40}
    return {
        "object": "chat.completion",
        "created": 0,
        "choices": [{"index": 0, "message": message, "finish_reason": reason}],
        "usage": {**usage, "prompt_tokens_details": {"cached_tokens": says.cached_tokens}},
    }


def _anthropic(says: Says, tokens: int) -> dict[str, Any]:
    made = enumerate((says, *says.also))
    uses = [{"type": "tool_use", "id": f"call{n}", "name": one.tool, "input": one.arguments} for n, one in made]
    cached = says.cached_tokens
    return {
        "type": "message",
        "role": "assistant",
        "content": uses if says.tool else [{"type": "text", "text": says.prose}],
        "stop_reason": "max_tokens" if says.is_cut_off else "tool_use" if says.tool else "end_turn",
        "usage": {"input_tokens": tokens - cached, "cache_read_input_tokens": cached, "output_tokens": 40},
    }


def _ollama(says: Says, tokens: int) -> dict[str, Any]:
    made = [{"function": {"name": says.tool, "arguments": says.arguments}}] if says.tool else []
    message = {"role": "assistant", "content": says.prose or "", "tool_calls": made}
    return {"message": message, "done": True, "done_reason": "stop", "prompt_eval_count": tokens, "eval_count": 40}

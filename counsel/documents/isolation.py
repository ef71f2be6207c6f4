"""Runs a parser in a child process, so that a hang or a crash costs one file and not the review.

A child serves one thread at a time and is kept for the next job. PDFium, which is not thread-safe, is never
loaded into the parent.
"""

import atexit
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from counsel.documents import limits
from counsel.documents.limits import unreadable

_START = "import sys; sys.path[:] = sys.argv[1:]; from counsel.documents.child import serve; serve()"
_MOST_IDLE = 2
_WATCHDOG_STATUS = 1


class _Child:
    def __init__(self) -> None:
        # -P keeps the working folder, which may be a vendor's dossier, off the import path.
        command = [sys.executable, "-P", "-c", _START, *filter(None, sys.path)]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, job: object, on_step: Callable[[int], None]) -> tuple[str, Any]:
        jobs, replies = self._process.stdin, self._process.stdout
        assert jobs and replies
        started = time.monotonic()
        with suppress(OSError):  # a child that has died is noticed below
            pickle.dump(job, jobs)
            jobs.flush()
        while True:
            try:
                kind, value = pickle.load(replies)
            except (EOFError, pickle.UnpicklingError):
                is_late = time.monotonic() - started >= limits.SILENT_SECONDS
                return "timeout" if is_late and self._process.wait() == _WATCHDOG_STATUS else "crashed", None
            if kind != "step":
                return kind, value
            on_step(value)

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                if pipe:
                    pipe.close()


_idle: list[_Child] = []


def isolated(target: str, name: str, *arguments: object, on_step: Callable[[int], None] = lambda step: None) -> Any:
    """Calls `target`, a "module:function", on the file called `name`. Raises `Unreadable` if it does not return."""
    child, kind = _take_child(), "crashed"
    try:
        kind, value = child.ask((target, arguments, limits.SILENT_SECONDS, dict(os.environ)), on_step)
    finally:
        if kind in ("done", "refused", "failed") and len(_idle) < _MOST_IDLE:
            _idle.append(child)
        else:
            child.stop()
    if kind == "done":
        return value
    if kind == "refused":
        error, text = value
        raise error(text)
    if kind == "failed":
        raise unreadable("damaged", name) from RuntimeError(value)
    raise unreadable(kind, name, seconds=limits.SILENT_SECONDS)


def _take_child() -> _Child:
    with suppress(IndexError):  # `pop` is atomic, so threads need no lock
        while not (child := _idle.pop()).is_alive:
            child.stop()
        return child
    return _Child()


@atexit.register
def _stop_idle() -> None:
    while _idle:
        _idle.pop().stop()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)

"""The child process: does one job after another, and ends when its parent goes or a job stops making progress."""

import faulthandler
import gc
import os
import pickle
import queue
import signal
import threading
from contextlib import suppress
from typing import IO, Any

from counsel.documents import limits
from counsel.errors import CounselError


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    # Both pipes are used through copies. Libraries print, and on Windows one that loads while a thread waits on
    # standard input hangs.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    _limit_memory()
    gc.set_threshold(200_000)  # a PDF's words are many small objects with no cycles among them
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    while True:
        _work(replies, *jobs.get())


def _listen(requests: IO[bytes], jobs: "queue.SimpleQueue[Any]") -> None:
    try:
        while True:
            jobs.put(pickle.load(requests))
    finally:
        os._exit(0)  # the pipe closes however the parent ends


def _work(
    replies: IO[bytes], target: str, arguments: tuple[Any, ...], patience: float, environment: dict[str, str]
) -> None:
    def send(kind: str, value: object) -> None:
        pickle.dump((kind, value), replies)
        replies.flush()

    def report(step: int | None) -> None:
        # This watchdog is a thread in C, so it fires even while a parser holds the interpreter.
        faulthandler.dump_traceback_later(patience, exit=True)
        if step is not None:
            send("step", step)

    os.environ.clear()
    os.environ.update(environment)
    report(None)
    try:
        module, _, name = target.partition(":")
        send("done", getattr(__import__(module, fromlist=[name]), name)(report, *arguments))
    except CounselError as error:
        send("refused", (type(error), error.text))
    except Exception as error:
        send("failed", f"{type(error).__name__}: {error}")
    faulthandler.cancel_dump_traceback_later()


def _limit_memory() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit, and macOS refuses it
        import resource

        most = limits.MEMORY_MEGABYTES * limits.MEGABYTE
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))

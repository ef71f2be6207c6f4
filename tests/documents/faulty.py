"""Parsers that go wrong, for the child process to run."""

import os
import re
import signal
import time


def hang(report):
    re.fullmatch(r"(a+)+b", "a" * 80)  # holds the interpreter, so no Python thread could stop it


def crash(report):
    os.kill(os.getpid(), signal.SIGTERM)


def chatter(report):
    os.write(1, b"noise from a library")
    return "quiet"


def wait(report):
    report(os.getpid())
    time.sleep(60)

"""Makes words that came from a provider fit to store. Some providers repeat the key in their error messages."""

import os
import re

_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL")
_SECRET_SHAPE = re.compile(r"\bsk-[\w*.-]+|(?<=Bearer )[\w.~+/=-]{16,}|(?<=://)[^/\s@]+(?=@)|(?<=key=)[\w-]+")
_HIDDEN = "[hidden]"
# A local server's key is often a plain word such as "none", which a quote from a contract may also hold.
_SHORTEST_SECRET = 8


def scrubbed(words: str, *, shortest: int = _SHORTEST_SECRET) -> str:
    secrets = {value.strip() for name, value in os.environ.items() if _SECRET_NAME.search(name.upper())}
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= shortest:
            words = words.replace(secret, _HIDDEN)
    return _SECRET_SHAPE.sub(_HIDDEN, words)


def one_line(words: str, longest: int) -> str:
    """Without control characters, which could steer a terminal or be refused by a database."""
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in words).split())
    return line if len(line) <= longest else f"{line[: longest - 1]}…"

"""Writes to the terminal. Words from a document stay words: no markup, and no control character gets through."""

import io
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from counsel import settings
from counsel.errors import CounselError
from counsel.language import Language, Text

if TYPE_CHECKING:
    from rich.console import Console

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def language() -> Language:
    with suppress(CounselError):  # a wrong setting must still be reported, in some language
        return settings.language() or "en"
    return "en"


def plain(words: Text | str) -> str:
    return _CONTROLS.sub(" ", words.to(language()) if isinstance(words, Text) else words)


def tell(words: Text | str) -> None:
    _forgive_signs()
    print(plain(words))


def complain(words: Text | str) -> None:
    print(plain(words), file=sys.stderr)


def write_json(data: object, indent: int | None = 1) -> None:
    """Always UTF-8, whatever the terminal's encoding."""
    written = json.dumps(data, ensure_ascii=False, indent=indent, default=str)
    sys.stdout.buffer.write(f"{written}\n".encode("utf-8", "replace"))
    sys.stdout.flush()


def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    _forgive_signs()
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    made.width = min(made.width, 120) if made.is_terminal else 120
    return made


def _forgive_signs() -> None:
    """A sign that the terminal's encoding lacks is shown as "?"."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


@contextmanager
def progress() -> Iterator[Callable[[Text], None]]:
    """Shows what is being done, on one line of standard error, when a person is watching."""
    if not sys.stderr.isatty():
        yield lambda doing: None
        return
    from rich.text import Text as Styled

    with console(stderr=True).status("") as status:
        yield lambda doing: status.update(Styled(plain(doing), no_wrap=True, overflow="ellipsis"))

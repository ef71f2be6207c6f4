"""Loads a language's data files."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Literal

Language = Literal["en", "es"]
LANGUAGES: tuple[Language, ...] = ("en", "es")


@cache
def lexicon(name: str, language: Language) -> dict[str, Any]:
    """The contents of `<language>/<name>.toml`. The result is shared, so callers must not change it."""
    return tomllib.loads(Path(__file__).parent.joinpath(language, f"{name}.toml").read_text("utf-8"))

"""The fictional dossiers that ship with Counsel: one for each way in which a review can end."""

import tomllib
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from counsel.bundle import bundled
from counsel.errors import CounselError
from counsel.language import Text, join, say


@dataclass(frozen=True, slots=True)
class Sample:
    """`ends` is the criterion on which its review stops."""

    title: Text
    ends: str
    folder: Path
    repositories: tuple[Path, ...]
    playbook: str
    facts: dict[str, Any]
    as_of: date
    steps: int | None


def catalogue() -> dict[str, Sample]:
    root = bundled("fixtures", "dossiers")
    return {
        name: Sample(
            title=Text(entry["en"], entry["es"]),
            ends=entry["ends"],
            folder=root / name,
            repositories=tuple(root / folder for folder in entry.get("repositories", ())),
            playbook=entry.get("playbook", "vendor"),
            facts=entry["facts"],
            as_of=entry["as_of"],
            steps=entry.get("steps"),
        )
        for name, entry in tomllib.loads((root / "samples.toml").read_text("utf-8")).items()
    }


def named(name: str) -> Sample:
    known = catalogue()
    if name not in known:
        raise CounselError(say("workspace.unknown_sample", name=name, known=join(known, ", ")))
    return known[name]

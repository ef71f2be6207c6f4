"""Checks an exported report: that its events form a chain, and that everything in it follows from them."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from counsel.agent.chain import Entry, canonical, first_break
from counsel.documents import decode
from counsel.errors import CounselError
from counsel.language import LANGUAGES, Text, say
from counsel.report.building import build
from counsel.report.model import SCHEMA_VERSION, Report


@dataclass(frozen=True, slots=True)
class Verification:
    """`checks` says what was tested, in order. When it is not `ok`, the last one says what failed."""

    ok: bool
    checks: tuple[Text, ...]


def verify(data: bytes, against_store: Callable[[Report], tuple[bool, Text]]) -> Verification:
    export = _parse(data)
    try:
        entries = [Entry(one["sequence"], canonical(one["event"]), one["hash"]) for one in export["events"]]
    except (KeyError, TypeError):
        entries = []
    if not entries:
        return Verification(False, (say("verify.no_events"),))
    if broken := first_break(entries):
        return Verification(False, (say("verify.broken", number=broken),))
    chain = say("verify.chain", count=len(entries), head=entries[-1].hash)
    try:
        report = build(entries, export.get("language") if export.get("language") in LANGUAGES else None)
    except (CounselError, ValueError, LookupError):
        return Verification(False, (chain, say("verify.no_review")))
    if (field := _first_difference(export, report.to_dict(), "")) is not None:
        return Verification(False, (chain, say("verify.differs", field=field.lstrip("."))))
    ok, stored = against_store(report)
    return Verification(ok, (chain, say("verify.follows"), stored))


def _parse(data: bytes) -> dict[str, Any]:
    try:
        export = json.loads(decode(data), object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise CounselError(say("verify.not_json", cause=error)) from error
    if not isinstance(export, dict) or not isinstance(export.get("schema_version"), int):
        raise CounselError(say("verify.not_a_report"))
    if export["schema_version"] > SCHEMA_VERSION:
        raise CounselError(say("verify.newer", found=export["schema_version"]))
    return export


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a key given twice, a reader could see one value while the other was verified."""
    if len(data := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return data


def _first_difference(found: Any, expected: Any, path: str) -> str | None:
    if isinstance(found, dict) and isinstance(expected, dict):
        if odd := found.keys() ^ expected.keys():
            return f"{path}.{min(odd)}"
        parts = [(found[key], expected[key], f"{path}.{key}") for key in expected]
    elif isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        parts = [(a, b, f"{path}[{index}]") for index, (a, b) in enumerate(zip(found, expected, strict=True))]
    else:
        return None if found == expected and isinstance(found, bool) == isinstance(expected, bool) else path
    return next((difference for part in parts if (difference := _first_difference(*part))), None)

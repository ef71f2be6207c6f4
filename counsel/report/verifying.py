"""Checks an exported report: that its events form a chain, and that everything in it follows from them."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from counsel.agent.chain import Entry, canonical, first_break
from counsel.errors import CounselError
from counsel.language import LANGUAGES, Text, say
from counsel.report.building import build
from counsel.report.model import SCHEMA_VERSION, Report

# The fields that each version of the format added.
_ADDED = {
    2: "fact_changes removed lapsed_waivers lapsed_corrections requests.withdrawn",
    3: """summary marks choices redlines questions requests.suggested rounds.asks rounds.revisions.touches
          requests.message.attachments deliveries.message.attachments missing.letter.attachments""",
}


@dataclass(frozen=True, slots=True)
class Verification:
    """`checks` says what was tested, in order. When it is not `ok`, the last one says what failed.

    Unless it was `compared` with the store, the export was checked only against itself, as a forgery would be too.
    """

    ok: bool
    checks: tuple[Text, ...]
    compared: bool = False

    @property
    def conclusion(self) -> Text:
        return say(f"verify.{'failed' if not self.ok else 'verified' if self.compared else 'alone'}")


def verify(data: bytes, against_store: Callable[[Report], tuple[bool, Text] | None], strict: bool) -> Verification:
    """`against_store` gives `None` for a review that the store does not hold."""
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
    if (field := _first_difference(export, _as_of_format(report, export["schema_version"]), "")) is not None:
        return Verification(False, (chain, say("verify.differs", field=field.lstrip("."))))
    comparison = against_store(report)
    ok, stored = comparison or (not strict, say("verify.not_stored"))
    return Verification(ok, (chain, say("verify.follows"), stored), compared=comparison is not None)


def _as_of_format(report: Report, version: int) -> dict[str, Any]:
    """The report without the fields that came later. What an older release could not have recorded is never dropped."""
    data = report.to_dict()
    since_2 = report.fact_changes or report.removed or any(one.withdrawn for one in report.requests)
    since_3 = report.choices or report.redlines or report.marks or report.questions or report.summary.is_read
    if version >= (3 if since_3 else 2 if since_2 else 1):
        for path in (path for added, paths in _ADDED.items() if added > version for path in paths.split()):
            _drop(data, path.split("."))
        data["schema_version"] = version
    return data


def _drop(data: Any, path: list[str]) -> None:
    for item in data if isinstance(data, list) else filter(None, [data]):
        if path[1:]:
            _drop(item[path[0]], path[1:])
        else:
            del item[path[0]]


def _parse(data: bytes) -> dict[str, Any]:
    try:
        export = json.loads(data, object_pairs_hook=_without_repeats)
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

"""What a whole review with a model makes of some terms, for `dossiers.py --model`."""

import os
import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from counsel.playbook import Playbook
from counsel.report.model import Finding
from counsel.terms import Reading
from counsel.workspace import Workspace


def read_with(model: str, files: Sequence[Path], book: Playbook, names: Collection[str]) -> dict[str, Reading]:
    """By term. One that the playbook has no rule for, or that the review never reached, is left out."""
    # A benchmark must not write to a team's database or notify anyone.
    for setting in ("DATABASE_URL", "SMTP_URL", "WEBHOOK_URL", "REPOSITORIES"):
        os.environ.pop(f"COUNSEL_{setting}", None)
    # Every term is scored, so no rule may wait for a deal fact or stop the review.
    rules = tuple(
        rule.model_copy(update={"when": {}, "prohibited": None, "walk_away": rule.walk_away or rule.prohibited})
        for rule in book.rules
        if rule.term in names
    )
    with TemporaryDirectory() as home:
        workspace = Workspace(home)
        report = workspace.review(files, book.model_copy(update={"rules": rules}), model=model)
        workspace.close()
    usage = report.usage
    print(f"{report.title}: {usage.calls} calls, {usage.tokens} tokens.", *report.model_notes[1:], file=sys.stderr)
    return {finding.term: _reading(finding) for finding in report.findings}


def _reading(finding: Finding) -> Reading:
    status = finding.status
    return Reading(
        status if status in ("absent", "undetermined", "conflict") else "stated",
        finding.value,
        finding.evidence,
        business_days=finding.business_days,
        currency=finding.currency,
        unlimited=finding.unlimited,
        reader=finding.reader,
    )

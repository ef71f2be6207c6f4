"""A small dossier and playbook of our own, and a workspace in which to review them."""

from datetime import date
from string import Template

from counsel import Workspace

PLAYBOOK = """
name: Test playbook
deal:
  personal_data: {question: "Is personal data involved?"}
  biometrics_used: {question: "Will biometrics be used?"}
  value: {question: "What do we pay in a year?", type: money, currency: EUR}
documents:
  master: required
  dpa: {required_when: {personal_data: true}}
  security: required_if_referenced
rules:
  - id: cap
    title: Liability cap
    term: liability_cap_months
    preferred: {at_least: 12 months}
    walk_away: {less_than: 3 months}
    approver: legal
    approver_for: {walk_away: legal_director}
    stake: The cap is all that we can recover.
    wording: Vendor's liability is limited to twelve (12) months' fees.
  - id: payment
    title: Time to pay
    term: payment_days
    preferred: {at_least: 30 days}
    approver: [finance, business]
    also: [{approver: board, when: {value: {at_least: 1000000}}}]
  - id: sale
    title: Sale of data
    term: sells_customer_data
    preferred: {is: false}
    prohibited: {is: true}
    if_absent: accept
  - id: breach
    title: Breach notice
    term: breach_notice_hours
    when: {personal_data: true}
    preferred: {at_most: 48 hours}
    approver: privacy
    due: 2 days
    overdue_to: legal_director
triggers:
  - {id: biometrics, title: Biometric data, mentions: [fingerprint], ask: biometrics_used, escalate_to: privacy}
  - {id: tax, title: Tax gross-up, mentions: [gross up], escalate_to: tax}
"""

PARTIES = 'is made on 3 March 2026 between $vendor ("Vendor") and Ferrow Bakeries Ltd ("Customer").'
TEXTS = {
    "master": f"""SOFTWARE SERVICES AGREEMENT

This Software Services Agreement {PARTIES}

1. Service
1.1 Vendor will provide its hosted stock-keeping service to Customer for three (3) years from the date above.
1.2 The Data Processing Agreement and the Security Addendum form part of this Agreement.

2. Fees
2.1 Customer will pay each invoice within $payment days of its date.

3. Data
3.1 $sale

4. Liability
4.1 Vendor's total aggregate liability will not exceed the fees paid in the $cap months before the claim.$rider

5. General
5.1 This Agreement is governed by the laws of England and Wales.
5.2 $extra
""",
    "dpa": f"""DATA PROCESSING AGREEMENT

This Data Processing Agreement {PARTIES}

1. Instructions
Vendor will process personal data only on Customer's documented instructions.

2. Incidents
Vendor will notify Customer of a personal data breach within $breach hours of becoming aware of it.
""",
    "security": f"""SECURITY ADDENDUM

This Security Addendum {PARTIES}

1. Measures
Vendor encrypts Customer's data at rest and in transit, and tests its defences every year.
""",
}
TERMS = {
    "vendor": "Osprey Stockroom Ltd",
    "payment": 30,
    "cap": 12,
    "breach": 24,
    "rider": "",
    "sale": "Vendor will not sell Customer Data.",
    "extra": "Notices are given in writing.",
}
FACTS = {"personal_data": True, "value": 5000}


def text_of(kind, **terms):
    return Template(TEXTS[kind]).substitute(TERMS | terms)


class Desk:
    def __init__(self, root):
        self.root = root
        self.dossier, self.repository, self.playbook = root / "dossier", root / "archive", root / "playbook.yaml"
        self.dossier.mkdir()
        self.repository.mkdir()
        self.playbook.write_text(PLAYBOOK)
        for kind in TEXTS:
            self.write(kind)
        self._workspaces = []

    @property
    def workspace(self):
        """Made on first use, so that a test can set variables before."""
        return self._workspaces[-1] if self._workspaces else self.reopen()

    def reopen(self):
        self._workspaces.append(Workspace())
        return self.workspace

    def close(self):
        while self._workspaces:
            self._workspaces.pop().close()

    def write(self, kind, to=None, **terms):
        path = to or self.dossier / f"{kind}.txt"
        path.write_text(text_of(kind, **terms), "utf-8")
        return path

    def remove(self, kind):
        (self.dossier / f"{kind}.txt").unlink()

    def open(self, facts=FACTS, **options):
        return self.workspace.open(self.dossier, self.playbook, as_of=date(2026, 9, 1), facts=facts, **options)

    def review(self, **options):
        return self.workspace.resume(self.open(**options))

    def decide(self, report, about, verdict="approve", **options):
        asked = request(report, about)
        options = {"by": "Ana", "role": asked.role, "reason": "Checked"} | options
        return self.workspace.resume(self.workspace.decide(asked.id, verdict, **options))

    def new_draft(self, report, kind="master", **terms):
        path = self.write(kind, self.root / f"{kind}-{report.round + 1}.txt", **terms)
        return self.workspace.resume(self.workspace.add(report.id, path, by="Ana"))


def request(report, subject):
    (found,) = [one for one in report.open_requests if one.subject == subject]
    return found


def waiting(report):
    return {(one.subject, one.role) for one in report.open_requests}


def actions(report):
    return [step.action for step in report.trajectory]

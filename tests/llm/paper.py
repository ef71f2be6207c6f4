"""A short contract, a short playbook and some scripted models to review the one with the other."""

from tests.support.model_server import calls

NAME_BAN = "Vendor shall not use Customer's name or logo in its marketing."
NAME_LICENCE = "Vendor may use Customer's name and logo in its marketing."
LAW = "This Agreement is governed by the laws of the State of Delaware."
PAYMENT = "Customer shall pay each invoice within forty-five (45) days of receiving it."

PUBLICITY = "{id: publicity, require: The vendor must not use our name in marketing., note: Give way for a discount.}"
GOVERNING_LAW = "{id: law, term: governing_law, preferred: {one_of: [Delaware, Portugal]}}"
PAYMENT_TERMS = "{id: payment, term: payment_days, preferred: {at_least: 30 days}, walk_away: {less_than: 15 days}}"


def contract(*clauses):
    body = "\n\n".join(f"{number}. {clause}" for number, clause in enumerate([LAW, *clauses], 1))
    return (
        "MASTER SERVICES AGREEMENT\n\nThis Master Services Agreement is between Quillon Software, Inc. "
        f'("Vendor") and Marsh Lane Foods Ltd ("Customer").\n\n{body}\n'
    )


def rules(*entries):
    listed = "".join(f"  - {entry}\n" for entry in entries)
    return (
        "name: Short playbook\nversion: 1\nside: customer\n"
        "deal: {renewal: {question: Is this a renewal, type: boolean}}\n"
        f"documents: {{master: required}}\nrules:\n{listed}"
    )


def many_requirements(count):
    return [f"{{id: rule_{number}, require: The vendor must staff help desk {number}.}}" for number in range(count)]


def proposes(value, quote, **more):
    return lambda request: calls("propose_finding", rule=request.rule, value=value, quote=quote, **more)


def leaves_open(request):
    return calls("leave_open", rule=request.rule)


def in_turn(*replies):
    """Gives the replies in order, and the last one from then on."""

    def script(request):
        reply = replies[min(request.number, len(replies)) - 1]
        return reply(request) if callable(reply) else reply

    return script


def readings(report):
    return {one.rule: (one.status, one.value, one.evidence, one.reader, one.note) for one in report.findings}


def model_calls(report):
    return [call for step in report.trajectory for call in step.model_calls]

"""Reminds a contract's owner of its deadlines. A reminder is on the record, but is no step of the review."""

from datetime import date
from itertools import takewhile

from counsel.agent import letters
from counsel.agent.contracts import Contract, contract_of
from counsel.agent.events import DeliveryStarted
from counsel.agent.state import State
from counsel.agent.tools import Tools


def next_reminder(contract: Contract, state: State) -> date | None:
    return next(contract.reminders(_reminded_up_to(state)), None)


def remind(tools: Tools, today: date) -> bool:
    """Sends the latest reminder that has fallen due, so that a long pause brings one message and not a heap."""
    state, contract = tools.state, contract_of(tools.state)
    if contract is None:
        return False
    fallen = list(takewhile(lambda day: day <= today, contract.reminders(_reminded_up_to(state))))
    if not fallen or not contract.due(today):
        return False
    # An owner who is only a name has no address, and then the playbook's default approver is told.
    to = (contract.owner,) if "@" in contract.owner else tools.courier.addresses(state.playbook.default_approver)
    message = letters.reminder(contract, fallen[-1], today, to, state, tools.courier.link(state.id))
    if not tools.journal.try_commit(DeliveryStarted(message, tools.clock())):
        return False
    tools.journal.commit(tools.courier.deliver(message))
    return True


def _reminded_up_to(state: State) -> date:
    """Whoever opened the review saw the dates then. A reminder that failed is still owed."""
    sent = (one for one in state.deliveries.values() if one.message.audience == "owner" and not one.may_be_retried)
    return max((letters.reminder_day(one.message) for one in sent), default=state.opened.at.date())

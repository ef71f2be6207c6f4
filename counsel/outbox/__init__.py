"""Carries a review's messages out: by mail, to a webhook, or into a file for a person to send."""

from counsel.outbox.courier import Outbox
from counsel.outbox.mail import as_eml, check_address

__all__ = ["Outbox", "as_eml", "check_address"]

"""The ways in which a delivery can fail."""

from counsel.agent.events import DeliveryEnded
from counsel.agent.records import Message
from counsel.errors import CounselError
from counsel.language import say


def failed(message: Message, cause: object, is_final: bool = False) -> DeliveryEnded:
    """Only when the server surely does not have the message, so that trying again cannot double it."""
    cause = cause.text if isinstance(cause, CounselError) else cause
    return DeliveryEnded(message.key, "failed", say("letters.outbox.failed", cause=cause), is_final)


def unknown(message: Message, cause: object) -> DeliveryEnded:
    return DeliveryEnded(message.key, "unknown", say("letters.outbox.unknown", cause=cause))

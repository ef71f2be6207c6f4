"""Addresses, and a message as a mail. The standard library's mail modules are imported only when there is mail."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from counsel.agent.records import Message
from counsel.errors import CounselError
from counsel.language import say

if TYPE_CHECKING:
    from email.headerregistry import Address
    from email.message import EmailMessage

_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@[\w-]+(\.[\w-]+)*")
_WORD_FILE = ("application", "vnd.openxmlformats-officedocument.wordprocessingml.document")

Files = Sequence[tuple[str, bytes]]


def check_address(address: str) -> str:
    if not _ADDRESS.fullmatch(address.strip()):
        raise CounselError(say("workspace.bad_address", address=repr(address)))
    return address.strip()


def as_eml(message: Message, sender: str | None = None, files: Files = ()) -> bytes:
    """A file that mail programs open as a draft."""
    mail = compose(message, sender, files)
    mail["X-Unsent"] = "1"
    return mail.as_bytes()


def mailbox(written: str) -> "Address":
    """With an accented domain in the ASCII form that every server takes."""
    from email.headerregistry import Address
    from email.utils import parseaddr

    import idna

    name, address = parseaddr(written)
    user, _, domain = address.rpartition("@")
    try:
        return Address(name, user, domain if domain.isascii() else idna.encode(domain, uts46=True).decode())
    except ValueError as error:
        raise CounselError(say("workspace.bad_address", address=repr(written))) from error


def compose(message: Message, sender: str | None, files: Files = ()) -> "EmailMessage":
    from email.message import EmailMessage
    from email.policy import SMTP
    from email.utils import formatdate

    addresses = {"From": [mailbox(sender)] if sender else [], "To": [mailbox(one) for one in message.to]}
    is_plain = all(one.addr_spec.isascii() for some in addresses.values() for one in some)
    mail = EmailMessage(SMTP.clone(cte_type="7bit", utf8=not is_plain))
    for header in filter(addresses.get, addresses):
        mail[header] = addresses[header]
    mail["Subject"] = _one_line(message.subject)
    mail["Date"] = formatdate(usegmt=True)
    mail["Message-ID"] = f"<{message.key}@counsel.invalid>"  # the same on every attempt, so that a repeat can be told
    mail.set_content(message.body)
    for name, data in files:
        mail.add_attachment(data, *_WORD_FILE, filename=_one_line(name))
    return mail


def _one_line(words: str) -> str:
    """A header would decode `=?...?=`, and with it any line break hidden inside."""
    return " ".join(words.split()).replace("=?", "= ?")

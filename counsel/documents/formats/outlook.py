"""Turns an Outlook .msg into an ordinary mail."""

import io
from email.message import EmailMessage

from olefile import OleFileIO
from oxmsg.attachment import Attachment
from oxmsg.domain import constants as tags
from oxmsg.properties import Properties
from oxmsg.storage import Storage

# The bytes before a message's properties. python-oxmsg's own `Message` knows only the first, so loses forwarded mail.
_OUTER_HEADER, _INNER_HEADER = 32, 24


def as_message(data: bytes) -> EmailMessage:
    with OleFileIO(io.BytesIO(data)) as file:
        return _message(Storage.from_ole(file), _OUTER_HEADER)


def _message(storage: Storage, header: int) -> EmailMessage:
    properties, message = Properties(storage, header), EmailMessage()
    message["MIME-Version"] = "1.0"
    if markup := properties.binary_prop_value(tags.PID_HTML):
        message.set_content(markup, "text", "html", params={"charset": properties.body_encoding})
    elif text := properties.str_prop_value(tags.PID_BODY_HTML):
        message.set_content(text, subtype="html")
    else:
        message.set_content(properties.str_prop_value(tags.PID_BODY) or "")
    for attached in storage.iter_attachment_storages():
        _attach(message, attached)
    return message


def _attach(message: EmailMessage, storage: Storage) -> None:
    attachment = Attachment(storage)

    def said(tag: int) -> str:
        return " ".join((attachment.properties.str_prop_value(tag) or "").replace("\0", "").split())

    name = said(tags.PID_ATTACH_LONG_FILENAME) or said(tags.PID_ATTACH_FILENAME) or said(tags.PID_DISPLAY_NAME)
    inner = next((one for one in storage.storages if any("__properties" in s.name for s in one.streams)), None)
    if inner:
        message.add_attachment(_message(inner, _INNER_HEADER), filename=f"{name.removesuffix('.msg') or 'message'}.eml")
        return
    # One that is only a link, or an OLE object, comes out empty, and is then listed as unreadable.
    address = said(tags.PID_ATTACH_CONTENT_ID)
    is_picture = said(tags.PID_ATTACH_MIME_TAG).startswith("image/") or name.lower().endswith((".png", ".jpg", ".gif"))
    message.add_attachment(
        attachment.file_bytes or b"",
        *(("image", "png") if is_picture else ("application", "octet-stream")),
        filename=name or "attachment",
        cid=f"<{address}>" if address else None,
    )

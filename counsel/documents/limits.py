"""The stated limits, set well above any real dossier, and the refusal of a file that cannot be read."""

from counsel.errors import CounselError
from counsel.language import say

MEGABYTE = 1024 * 1024
FILE_MEGABYTES = 200
DOSSIER_MEGABYTES = 1000
TEXT_MEGABYTES = 100
FILES = 1000
NESTING = 5
PAGES = 5000
SILENT_SECONDS = 120
MEMORY_MEGABYTES = 4096


class Unreadable(CounselError):
    """One file cannot be read. The rest of the dossier can."""


def unreadable(cause: str, name: str, **values: object) -> Unreadable:
    return Unreadable(say(f"documents.unreadable.{cause}", name=name, **values))

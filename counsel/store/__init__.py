"""Keeps reviews in SQLite or PostgreSQL: their logs, their original files, and indexes worked out from the logs."""

from counsel.store.archive import FileArchive
from counsel.store.database import Database
from counsel.store.index import Index
from counsel.store.log import ReviewLog
from counsel.store.playbooks import SavedPlaybooks

__all__ = ["Database", "FileArchive", "Index", "ReviewLog", "SavedPlaybooks"]

"""Counsel reviews a vendor's dossier against a playbook. These names are its public Python API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from counsel.version import __version__

if TYPE_CHECKING:
    from counsel.agent.records import Limits
    from counsel.errors import CounselError
    from counsel.report import Report
    from counsel.workspace import Workspace

__all__ = ["CounselError", "Limits", "Report", "Workspace", "__version__"]

_HOMES = {"CounselError": "errors", "Limits": "agent.records", "Report": "report", "Workspace": "workspace"}


def __getattr__(name: str) -> Any:
    """Imports on first use: `counsel --help` and the parser's process need none of these."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"counsel.{_HOMES[name]}"), name)

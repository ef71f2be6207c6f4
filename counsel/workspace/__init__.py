"""The one facade that the command line, the app, workers and other programs call."""

from counsel.workspace.facade import Workspace

__all__ = ["Workspace"]

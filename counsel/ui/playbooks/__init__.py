"""The page on which playbooks are read, edited, tried and saved."""

from counsel.ui.playbooks.page import page

__all__ = ["page"]

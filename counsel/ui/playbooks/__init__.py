"""The page on which playbooks are read, edited, tried and saved."""

from counsel.ui.playbooks.layout import page

__all__ = ["page"]

"""The page of one review: the answer first, and the machinery behind it."""

from counsel.ui.review.page import page

__all__ = ["page"]

"""The things that a review can do, a module for each line of work."""

from counsel.agent.actions.base import Action, Inquiry, Result

__all__ = ["Action", "Inquiry", "Result"]

"""What stops a review at once: words aimed at an AI reviewer, and a broken seal."""

from counsel.dossier.screening.hazards import screen
from counsel.dossier.screening.injection import addresses_reviewer

__all__ = ["addresses_reviewer", "screen"]

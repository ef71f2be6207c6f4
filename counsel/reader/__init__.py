"""What a passage says about a term, with what confidence. Importing it loads numpy."""

from counsel.reader.model import ALIKE, BACK, FIGURE, OPEN, Claim, Reader, Reads, shipped

__all__ = ["ALIKE", "BACK", "FIGURE", "OPEN", "Claim", "Reader", "Reads", "shipped"]

"""What Counsel knows about English and Spanish. The knowledge itself is data, in a folder per language."""

from counsel.language.folding import fold
from counsel.language.lexicon import LANGUAGES, Language, lexicon
from counsel.language.messages import Text, join, listed, say

__all__ = ["LANGUAGES", "Language", "Text", "fold", "join", "lexicon", "listed", "say"]

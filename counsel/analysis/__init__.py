"""Each sentence, analysed once: its parties, who acts, with what force, what is denied, and its figures."""

from counsel.analysis.acts import Act, Party
from counsel.analysis.figures import Figure, figures, figures_in
from counsel.analysis.passages import Analysis, Passage, passage_of
from counsel.analysis.search import Gist, holding
from counsel.analysis.words import Word, stem, words_of

__all__ = [
    "Act",
    "Analysis",
    "Figure",
    "Gist",
    "Party",
    "Passage",
    "Word",
    "figures",
    "figures_in",
    "holding",
    "passage_of",
    "stem",
    "words_of",
]

"""Each sentence, analysed once: its parties, who acts, with what force, what is denied, and its figures."""

from counsel.analysis.acts import Act, Party
from counsel.analysis.figures import Figure, figures, figures_in
from counsel.analysis.passages import Analysis, Passage, passage_of, says
from counsel.analysis.search import Gist, holding, idea_of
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
    "idea_of",
    "passage_of",
    "says",
    "stem",
    "words_of",
]

"""Which documents there are, whose they are, which of them count, and which one wins."""

from counsel.dossier.belonging import names_party
from counsel.dossier.comparison import compare
from counsel.dossier.deadlines import Start, cycle_of, key_dates
from counsel.dossier.deal import deal_of
from counsel.dossier.dossier import Dossier
from counsel.dossier.identity import identify
from counsel.dossier.model import (
    Change,
    Check,
    Cycle,
    Deal,
    Evidence,
    KeyDate,
    Kind,
    Paper,
    Part,
    Reference,
    Renewal,
    Ruling,
    Standing,
    Status,
)
from counsel.dossier.repository import search_query, search_repository
from counsel.dossier.screening import screen
from counsel.dossier.standing import appraise

__all__ = [
    "Change",
    "Check",
    "Cycle",
    "Deal",
    "Dossier",
    "Evidence",
    "KeyDate",
    "Kind",
    "Paper",
    "Part",
    "Reference",
    "Renewal",
    "Ruling",
    "Standing",
    "Start",
    "Status",
    "appraise",
    "compare",
    "cycle_of",
    "deal_of",
    "identify",
    "key_dates",
    "names_party",
    "screen",
    "search_query",
    "search_repository",
]

"""Which software did the work."""

from counsel import documents, terms
from counsel.version import __version__


def versions() -> dict[str, str]:
    return {"counsel": __version__, "documents": str(documents.READER_VERSION), "terms": terms.READER_VERSION}

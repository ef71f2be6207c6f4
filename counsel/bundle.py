"""Finds the playbooks, sample dossiers and app that ship with Counsel."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def bundled(*parts: str) -> Path:
    """A shipped file: inside the package when installed from a wheel, beside it in a checkout."""
    inside = _PACKAGE / "bundled"
    return (inside if inside.is_dir() else _PACKAGE.parent).joinpath(*parts)

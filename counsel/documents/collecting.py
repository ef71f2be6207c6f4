"""Gathers a dossier's files from paths, folders, zips, mails and other files. Nothing is ever unpacked to disk."""

import io
import os
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath

from counsel.documents import limits
from counsel.documents.embedded import may_hold_files
from counsel.documents.formats.encoding import decoded
from counsel.documents.isolation import isolated
from counsel.documents.model import SourceFile
from counsel.documents.sniffing import format_of
from counsel.errors import CounselError
from counsel.language import say

_Contents = tuple[bool, list[tuple[str, bytes]]]  # whether the holder is a document too, and the files in it

_LITTER = frozenset({"__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "$recycle.bin"})


def collect(paths: Iterable[Path]) -> list[SourceFile]:
    """Every document under the paths, in a stable order and each with a name of its own."""
    intake = _Intake()
    seen: set[Path] = set()
    for path in paths:
        try:
            files = list(_files_under(path))
            for file in files:
                if (resolved := file.resolve()) not in seen:
                    seen.add(resolved)
                    intake.admit(file.name, file.stat().st_size)
                    intake.take(SourceFile(_printable(file.name), file.read_bytes(), _printable(str(file))))
        except OSError as error:
            where = _printable(str(error.filename or path))
            raise _refusal("no_access", path=where, reason=error.strerror) from error
        if not files:
            raise _refusal("no_files", path=_printable(str(path)))
    return intake.files


def unpack(source: SourceFile) -> list[SourceFile]:
    """The documents in an uploaded file: itself and what is attached to it, or what a zip holds."""
    intake = _Intake()
    intake.admit(source.name, len(source.data))
    intake.take(source)
    return intake.files


class _Intake:
    """Counts what comes in against the limits, before it is read into memory."""

    def __init__(self) -> None:
        self.files: list[SourceFile] = []
        self._names: set[str] = set()
        self._count = self._size = 0

    def admit(self, name: str, size: int) -> None:
        self._count += 1
        self._size += size
        for cause, used, limit in (
            ("too_large", size / limits.MEGABYTE, limits.FILE_MEGABYTES),
            ("too_much", self._size / limits.MEGABYTE, limits.DOSSIER_MEGABYTES),
            ("too_many", self._count, limits.FILES),
        ):
            if used > limit:
                raise _refusal(cause, name=_printable(name), limit=limit)

    def take(self, source: SourceFile, depth: int = 0) -> None:
        format = format_of(source)
        is_holder = not source.is_unpacked and (format == "zip" or may_hold_files(source, format))
        if is_holder and depth >= limits.NESTING:
            raise _refusal("too_deep", name=source.origin, limit=limits.NESTING)
        take_out = self._unzip if format == "zip" else self._detach
        is_kept, members = take_out(source) if is_holder else (True, [])
        if is_kept or not members:
            self.files.append(replace(source, name=self._unique(_base_name(source.name)), is_unpacked=True))
        for path, data in members:
            self.take(SourceFile(_base_name(path), data, f"{source.origin}/{_printable(path)}"), depth + 1)

    def _unzip(self, source: SourceFile) -> _Contents:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            entries = [entry for entry in archive.infolist() if _is_document(entry)]
            for entry in entries:
                self.admit(source.name, entry.file_size)
            try:
                return False, sorted((_entry_name(entry), read_entry(archive, entry)) for entry in entries)
            except Exception:  # a password, or damage, for which zipfile raises half a dozen kinds
                return True, []

    def _detach(self, source: SourceFile) -> _Contents:
        try:
            is_kept, found = isolated("counsel.documents.parsing:detach", source.name, source)
        except limits.Unreadable:
            return True, []  # reading it fails in the same way, and says why
        for _, data in found:
            self.admit(source.name, len(data))
        return is_kept, found

    def _unique(self, name: str) -> str:
        path, copy = PurePosixPath(name), 1
        while name.casefold() in self._names:
            copy += 1
            name = f"{path.stem} ({copy}){path.suffix}"
        self._names.add(name.casefold())
        return name


def read_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """Reads no more than the entry declares, so one that lies about its size cannot fill the memory."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("only deflate can be unpacked within a limit")
    with archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)


def _files_under(path: Path) -> Iterator[Path]:
    if not path.exists():
        raise _refusal("no_path", path=_printable(str(path)))
    if not path.is_dir():
        yield path
        return
    root = path.resolve()
    for folder, folders, names in os.walk(path, onerror=_raise):
        # Windows junctions are walked as if they were folders, and can lead in a circle.
        here = Path(folder).resolve()
        folders[:] = sorted(name for name in folders if not _is_litter(name) and (here / name).resolve() == here / name)
        for file in (Path(folder, name) for name in sorted(names) if not _is_litter(name)):
            if file.is_file() and file.resolve().is_relative_to(root):
                yield file


def _raise(error: OSError) -> None:
    raise error


def _is_document(entry: zipfile.ZipInfo) -> bool:
    is_link = entry.external_attr >> 28 == 0o12
    parts = entry.filename.replace("\\", "/").split("/")
    return bool(parts[-1]) and not is_link and not any(_is_litter(part) for part in parts if part.strip("."))


def _is_litter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _LITTER or name.endswith(":Zone.Identifier")


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """A name not marked as UTF-8 is in that all the same if macOS wrote it, and in the DOS code page if Windows did."""
    return entry.filename if entry.flag_bits & 0x800 else decoded(entry.filename.encode("cp437"), "cp850").text


def _base_name(path: str) -> str:
    name = _printable(path).replace("\\", "/").rpartition("/")[2].strip()
    return name if name.strip(".") else "unnamed"


def _printable(name: str) -> str:
    return "".join(character if character.isprintable() else " " if character.isspace() else "_" for character in name)


def _refusal(cause: str, **values: object) -> CounselError:
    return CounselError(say(f"documents.refused.{cause}", **values))

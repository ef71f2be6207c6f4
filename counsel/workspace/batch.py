"""Reviews a folder of dossiers on several cores."""

import multiprocessing
import os
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Unpack

from counsel import documents
from counsel.agent.chain import digest, sha256
from counsel.errors import CounselError
from counsel.language import Language, Text, say
from counsel.playbook import Playbook
from counsel.workspace.access import person
from counsel.workspace.briefing import Instructions, brief, dossiers_in
from counsel.workspace.facade import Workspace

_MOST_JOBS = 61  # Windows cannot wait on more processes


@dataclass(frozen=True, slots=True)
class Reviewed:
    dossier: str
    review: str | None = None
    error: Text | None = None


@dataclass(frozen=True)
class _Order:
    """What a process needs to review any dossier of the batch. `terms` is a digest of all that shapes a review."""

    home: Path
    language: Language | None
    playbook: str
    as_of: date | None
    instructions: Instructions
    terms: str


class Batch:
    """A dossier that was reviewed before, with the same files and instructions, is resumed rather than opened again."""

    def __init__(
        self,
        workspace: Workspace,
        folder: Path,
        playbook: str | None,
        as_of: date | None,
        **instructions: Unpack[Instructions],
    ) -> None:
        self._workspace = workspace
        self.dossiers = dossiers_in(folder)
        if not self.dossiers:
            raise CounselError(say("workspace.no_dossiers", path=folder))
        loaded = workspace.playbooks.load(playbook)
        briefed = brief(instructions, loaded, person(None, None), workspace.settings)
        stored = loaded.model_dump_json()
        terms = digest(stored, str(as_of), briefed.facts, briefed.repositories, briefed.model)
        self._order = _Order(workspace.settings.home, workspace.language, stored, as_of, instructions, terms)

    def run(self, jobs: int | None = None) -> Iterator[Reviewed]:
        """Yields each dossier as it ends. When a process dies, what was unfinished is tried again, each on its own."""
        unfinished: list[Path] = []
        yield from self._in_pool(self.dossiers, jobs or os.cpu_count() or 1, unfinished)
        for path in unfinished:
            again: list[Path] = []
            yield from self._in_pool([path], 1, again)
            if again:
                yield Reviewed(path.name, error=say("workspace.crashed"))

    def spreadsheet(self, results: list[Reviewed]) -> bytes:
        from counsel.report import formats

        language = self._workspace.language or "en"
        results = sorted(results, key=lambda result: result.dossier)
        reports = {one.dossier: self._workspace.speaking(language).report(one.review) for one in results if one.review}
        return formats.portfolio(
            reports, {one.dossier: one.error.to(language) for one in results if one.error}, language
        )

    def _in_pool(self, paths: list[Path], jobs: int, unfinished: list[Path]) -> Iterator[Reviewed]:
        pool = ProcessPoolExecutor(
            min(jobs, len(paths), _MOST_JOBS), multiprocessing.get_context("spawn"), _end_with_parent
        )
        try:
            futures = {pool.submit(_review, path, self._order): path for path in paths}
            for future in as_completed(futures):
                try:
                    yield future.result()
                except BrokenProcessPool:
                    unfinished.append(futures[future])
        finally:
            pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    """A killed batch must leave no process behind that holds a review against its restart."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _review(path: Path, order: _Order) -> Reviewed:
    try:
        workspace, playbook = _set_up(order.home, order.language, order.playbook)
        sources = documents.collect([path])
        key = digest(order.terms, path.name, [sha256(source.data) for source in sources])
        review = workspace.in_batch(key) or workspace.open(
            sources, playbook, as_of=order.as_of, batch_key=key, **order.instructions
        )
        return Reviewed(path.name, workspace.resume(review).id)
    except CounselError as error:
        return Reviewed(path.name, error=error.text)
    except Exception as error:
        return Reviewed(path.name, error=Text.verbatim(f"{type(error).__name__}: {error}"))


@cache
def _set_up(home: Path, language: Language | None, playbook: str) -> tuple[Workspace, Playbook]:
    return Workspace(home, language=language), Playbook.model_validate_json(playbook)

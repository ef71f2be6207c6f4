"""Times whole `counsel review` processes: against a baseline, and with ten times the pages or the rules.

    python benchmarks/speed.py A.pdf B.pdf ... [--runs 9] [--only baseline|pages|rules]

The baseline is a process that only imports sqlmodel and pypdf, and extracts the same files' text with pypdf. Runs
alternate, each review has an empty home, and the medians are compared. Memory needs Linux.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pypdf
import yaml

from counsel.playbook import built_in

BASELINE = "import sys, sqlmodel, pypdf\nfor f in sys.argv[1:]: [p.extract_text() for p in pypdf.PdfReader(f).pages]"
Command = Sequence[str | Path]


def review(files: Sequence[Path], playbook: str | Path = "vendor") -> Command:
    return [sys.executable, "-m", "counsel", "review", *files, "--playbook", playbook, "--set", "personal_data=true"]


def run(command: Command, watch_memory: bool = False) -> tuple[float, float]:
    """Seconds on the clock, and the most megabytes that the process and its children held together."""
    with TemporaryDirectory() as home:
        started, peak = time.perf_counter(), 0.0
        process = subprocess.Popen(command, env=os.environ | {"COUNSEL_HOME": home}, stdout=subprocess.DEVNULL)
        while watch_memory and process.poll() is None:
            peak = max(peak, megabytes(process.pid))
            time.sleep(0.01)
        if process.wait():
            raise SystemExit(f"{command[:4]} failed")
        return time.perf_counter() - started, peak


def megabytes(pid: int) -> float:
    with suppress(OSError):
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = [
            one for task in Path(f"/proc/{pid}/task").iterdir() for one in (task / "children").read_text().split()
        ]
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(megabytes(int(child)) for child in children)
    return 0


def compare(label: str, command: Command, against: Command, runs: int) -> None:
    pairs = [(run(command)[0], run(against)[0]) for _ in range(runs)]
    ours, theirs = (median(times) for times in zip(*pairs, strict=True))
    memory = run(command, watch_memory=True)[1]
    print(f"{label}: {ours:.2f} s against {theirs:.2f} s, {ours / theirs:.2f} times; {memory:.0f} MB")


def tenfold_pages(files: Sequence[Path], folder: Path) -> list[Path]:
    for file in files:
        writer = pypdf.PdfWriter()
        for _ in range(10):
            writer.append(file)
        writer.write(folder / file.name)
    return [folder / file.name for file in files]


def tenfold_rules(folder: Path) -> Path:
    playbook = yaml.safe_load(built_in()["vendor"].read_text("utf-8"))
    playbook["rules"] = [rule | {"id": f"{rule['id']}_{copy}"} for copy in range(10) for rule in playbook["rules"]]
    yaml.SafeDumper.ignore_aliases = lambda self, data: True
    (folder / "tenfold.yaml").write_text(yaml.safe_dump(playbook), "utf-8")
    return folder / "tenfold.yaml"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--only", choices=("baseline", "pages", "rules"))
    arguments = parser.parse_args()
    files, fewer = arguments.files, max(1, arguments.runs // 3)
    with TemporaryDirectory() as folder:
        if arguments.only in (None, "baseline"):
            compare("Review against baseline", review(files), [sys.executable, "-c", BASELINE, *files], arguments.runs)
        if arguments.only in (None, "pages"):
            compare("Ten times the pages", review(tenfold_pages(files, Path(folder))), review(files), fewer)
        if arguments.only in (None, "rules"):
            compare("Ten times the rules", review(files, tenfold_rules(Path(folder))), review(files), fewer)


if __name__ == "__main__":
    main()

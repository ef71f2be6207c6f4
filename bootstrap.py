"""Sets Counsel up in `.venv`, with nothing but Python 3.11 or later, and then runs it.

python3 bootstrap.py sample     any `counsel` command: sample, app, review ...
python3 bootstrap.py test       the tests; further arguments go to pytest
"""

import compileall
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Does nothing when these extras were installed from the same pins before."""
    pins = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")))
    stamp = VENV / f"installed-{extras or 'base'}-{pins.hexdigest()[:12]}"
    if stamp.exists():
        return
    print(f"Installing into {VENV}. The first time takes a few minutes.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt", "--editable"]
    if subprocess.call([*command, f".[{extras}]" if extras else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed: see pip's message above.")
    compileall.compile_dir(ROOT / "counsel", quiet=1)  # pip does this for everything but an editable project
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Counsel needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("team,test")
        return subprocess.call([str(PYTHON), "-m", "pytest", "--numprocesses", "auto", *arguments[1:]], cwd=ROOT)
    install("")
    return subprocess.call([str(PYTHON), "-m", "counsel", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

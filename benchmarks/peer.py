"""protograf, in a virtual environment of its own. It is never a dependency of pnp."""

import os
import shutil
import subprocess
from pathlib import Path

from benchmarks.timing import BenchmarkError, note

VERSION = "0.6.0"
SCRIPT = Path(__file__).with_name("protograf_deck.py")
HOME = Path(__file__).parent.parent / ".venv-protograf"

_HAS_PEER = f"import importlib.metadata as m; assert m.version('protograf') == '{VERSION}'"
_IS_NEW_ENOUGH = "import sys; assert sys.version_info >= (3, 13)"


def peer_python(given: str | None, home: Path = HOME) -> str:
    """A Python that has protograf: the one given, or else one that is set up in `home`."""
    own = str(home / "bin" / "python")
    if given and _passes(given, _HAS_PEER):
        return str(Path(shutil.which(given) or given).absolute())
    if given and not _passes(given, _IS_NEW_ENOUGH):
        raise BenchmarkError(f"protograf needs Python 3.13 or newer, and {given} is not one")
    if _passes(own, _HAS_PEER):
        return own
    base = given or _find_python()
    note(f"Installing protograf {VERSION} in {home}")
    for step in ([base, "-m", "venv", str(home)], [own, "-m", "pip", "install", f"protograf=={VERSION}"]):
        done = subprocess.run(step, capture_output=True, text=True)
        if done.returncode:
            reason = (done.stderr or done.stdout).strip()[-500:]
            raise BenchmarkError(f"protograf could not be installed; `{' '.join(step)}` said:\n{reason}")
    return own


def _find_python() -> str:
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    for python in ("python3.13", *map(str, sorted(pyenv.glob("versions/3.13*/bin/python")))):
        if _passes(python, _IS_NEW_ENOUGH):
            return python
    raise BenchmarkError("protograf needs Python 3.13, and none was found; name one with --peer-python")


def _passes(python: str, code: str) -> bool:
    try:
        return subprocess.run([python, "-I", "-c", code], capture_output=True).returncode == 0
    except OSError:
        return False

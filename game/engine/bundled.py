"""Where the shipped `assets` and `levels` are: in a checkout, a wheel or an executable."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"
NOTICES = _ROOT / "NOTICES.txt"
"""Only an executable has them: it alone holds other people's code."""

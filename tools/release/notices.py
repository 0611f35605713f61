"""The licence notices of all that an executable holds, gathered from the packages themselves."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[2]

_LICENCE = re.compile(r"(^|/)(licen[cs]e|copying|notice|l?gpl|ofl)", re.IGNORECASE)
_LEFT_OUT = {"pillow", "tkinter-icons"}
"""The emblems' package asks for these, but only its data files are packed."""

_PYGAME_LIBRARIES = """\
pygame-ce brings these shared libraries, or some of them, depending on the system. They are
unmodified. Their sources and licence texts are listed at https://github.com/pygame-community/pygame-ce.

zlib licence: SDL, SDL_image, SDL_mixer, SDL_ttf, zlib
GNU LGPL 2.1 or later: ALSA, FluidSynth, libsndfile, mpg123
BSD licences: FLAC, Ogg, Opus, opusfile, Vorbis, WavPack, WebP
MIT licences: Brotli, HarfBuzz, libxmp, PortMidi
Their own permissive licences: FreeType, libjpeg, libpng, libtiff

This software is based in part on the work of the FreeType Team and of the Independent JPEG Group.
To use another build of any of them, install it and build the game again from its source."""


def notices(binaries: Iterable[Path]) -> str:
    """`binaries` are the shared libraries that are packed, at their places on this machine."""
    sections = [
        ("Tre Tavoli", _read(ROOT / "LICENSE")),
        (f"Python {sysconfig.get_python_version()}", _python_licence()),
        *((f"{each.name} {each.version}", _licence_of(each)) for each in packages()),
        ("Libraries that come with pygame-ce", _PYGAME_LIBRARIES),
        *_system_libraries(binaries),
    ]
    rule = "=" * 78
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)


def packages() -> list[metadata.Distribution]:
    """The dependencies with theirs, and PyInstaller, whose loader starts the executable."""
    project = tomllib.loads(_read(ROOT / "pyproject.toml"))["project"]
    wanted = list(map(Requirement, project["dependencies"]))
    found = {"pyinstaller": metadata.distribution("pyinstaller")}
    while wanted:
        need = wanted.pop()
        name = re.sub(r"[-_.]+", "-", need.name).lower()
        applies = need.marker is None or need.marker.evaluate({"extra": ""})
        if applies and name not in found and name not in _LEFT_OUT:
            found[name] = metadata.distribution(name)
            wanted += map(Requirement, found[name].requires or ())
    return [found[name] for name in sorted(found)]


def _licence_of(package: metadata.Distribution) -> str:
    files = (each for each in package.files or () if _LICENCE.search(each.as_posix()))
    texts = [_read(Path(each.locate())) for each in files if each.suffix not in (".py", ".pyc")]
    fields = package.metadata
    named = fields.get_all("License-Expression") or fields.get_all("License") or []
    if not (texts or named):
        raise SystemExit(f"{package.name} states no licence")
    return "\n\n".join(dict.fromkeys(texts or named))


def _python_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for path in (path for folder in folders for path in sorted(folder.glob("LICENSE*"))):
        return _read(path)
    raise SystemExit("this Python has no LICENSE file")


def _system_libraries(binaries: Iterable[Path]) -> Iterator[tuple[str, str]]:
    """Those that Python itself is linked to, if Debian or conda installed them."""
    paths = [path for path in binaries if "site-packages" not in path.parts]
    for licence in sorted(Path(sys.base_prefix).glob("licences/*/**/*")):
        if licence.is_file():
            yield licence.relative_to(sys.base_prefix).parts[1], _read(licence)
    if paths and shutil.which("dpkg-query"):
        command = ["dpkg-query", "--search", *(f"*/{path.name}" for path in paths)]
        lines = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        for owner in sorted({line.partition(":")[0] for line in lines.splitlines()}):
            if (path := Path("/usr/share/doc", owner, "copyright")).is_file():
                yield owner, _read(path)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")

"""PyInstaller's recipe for every system: `pyinstaller build.spec` writes a release to `dist`."""

import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules

ROOT, DIST = Path(SPECPATH), Path(DISTPATH)  # noqa: F821 - PyInstaller defines them
sys.path.insert(0, str(ROOT))

from tools.release import labels, notices  # noqa: E402

CJK_FONTS = ("NotoSansJP", "NotoSansKR", "NotoSansSC", "NotoSansTC")
# A desktop's graphics drivers and window decorations work only with its own copies of these.
THE_DESKTOPS_OWN = ("libstdc++.so", "libgcc_s.so", "libdecor-0.so")


def package_files(package, *patterns):
    """Data files at their places in a package, which is found without being imported."""
    folder = Path(find_spec(package).submodule_search_locations[0])
    files = []
    for pattern in patterns:
        found = sorted(path for path in folder.glob(pattern) if path.is_file())
        if not found:
            raise SystemExit(f"{package} has no {pattern}")
        files += [(str(path), str(package / path.parent.relative_to(folder))) for path in found]
    return files


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    strings = [info.StringStruct(*each) for each in labels.WINDOWS_STRINGS.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(labels.WINDOWS_VERSION, labels.WINDOWS_VERSION),
        [
            # American English, in UTF-16.
            info.StringFileInfo([info.StringTable("040904B0", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )


analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "assets"),
        (str(ROOT / "levels"), "levels"),
        *package_files("fontpkg_cinzel", "**/*.ttf", "LICENSE*"),
        *package_files("fontpkg_alegreya_sans", "**/*-Medium.ttf", "**/*-Bold.ttf", "LICENSE*"),
        *package_files("tkinter_icons_rpga", "fonts/rpgawesome-webfont.ttf", "glyphmap.json"),
        *package_files("tkinter_icons_rpga", "LICENSES/*"),
        *package_files("pygame_gui", "data/*.ttf", "data/**/*.json", "data/licenses/*"),
    ],
    # These are imported by name at run time, which PyInstaller cannot see.
    hiddenimports=[
        "pygame_gui.data",
        "pygame_gui.data.translations",
        *collect_submodules("fontTools.ttLib.tables"),
    ],
    excludes=[
        "readline",
        "PIL",
        "tkinter",
        "_tkinter",
        "numpy",
        "setuptools",
        "pkg_resources",
        "pytest",
    ],
)
# Filtered here because pygame_gui's own hook adds them too. They are 40 MB.
datas = [entry for entry in analysis.datas if not Path(entry[0]).name.startswith(CJK_FONTS)]
binaries = [entry for entry in analysis.binaries if not entry[0].startswith(THE_DESKTOPS_OWN)]

licences = DIST / f"NOTICES-{sys.platform}.txt"
packed = (Path(source) for _name, source, kind in binaries if kind == "BINARY")
licences.write_text(notices.notices(packed), encoding="utf-8")
datas.append(("NOTICES.txt", str(licences), "DATA"))

code, contents = (PYZ(analysis.pure), analysis.scripts), (binaries, datas)
common = {"name": labels.PROGRAM, "upx": False}

if sys.platform == "darwin":
    # An application is a folder already, and starts faster with nothing to unpack.
    program = EXE(*code, exclude_binaries=True, console=False, **common)
    BUNDLE(
        COLLECT(program, *contents, **common),
        name=f"{labels.NAME}.app",
        icon=str(ROOT / "assets/icon.icns"),
        bundle_identifier="game.tretavoli",
        version=labels.VERSION,
        info_plist=labels.MAC_PROPERTIES,
    )
elif sys.platform == "win32":
    icon = str(ROOT / "assets/icon.ico")
    EXE(*code, *contents, console=False, icon=icon, version=windows_version(), **common)
else:
    EXE(*code, *contents, strip=shutil.which("strip") is not None, **common)
    (DIST / f"{labels.PROGRAM}.desktop").write_text(labels.DESKTOP_ENTRY, encoding="utf-8")
    shutil.copy(ROOT / "assets/icon.png", DIST / f"{labels.PROGRAM}.png")

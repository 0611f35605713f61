"""How each desktop is told the game's name and version."""

from game.cli.console import FROM_DESKTOP
from game.version import VERSION

NAME = "Tre Tavoli"
PROGRAM = "tretavoli"
_SUMMARY = "Tash-Kalar, Pokémon and Magic, against a friend or an AI"

DESKTOP_ENTRY = f"""\
[Desktop Entry]
Type=Application
Name={NAME}
Comment={_SUMMARY}
Comment[it]=Tash-Kalar, Pokémon e Magic, in due o contro l'IA
Exec=env {FROM_DESKTOP}=1 {PROGRAM} %f
Icon={PROGRAM}
Terminal=false
Categories=Game;CardGame;BoardGame;
StartupWMClass={PROGRAM}
"""

MAC_PROPERTIES = {
    "CFBundleDisplayName": NAME,
    "CFBundleVersion": VERSION,
    "CFBundleLocalizations": ["en", "it"],
    "LSApplicationCategoryType": "public.app-category.card-games",
    "NSHighResolutionCapable": True,
}

WINDOWS_STRINGS = {
    "ProductName": NAME,
    "FileDescription": NAME,
    "Comments": _SUMMARY,
    "ProductVersion": VERSION,
    "FileVersion": VERSION,
    "OriginalFilename": f"{PROGRAM}.exe",
    "LegalCopyright": "MIT licence",
}
WINDOWS_VERSION = (*map(int, VERSION.split(".")), 0)

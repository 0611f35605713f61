#!/usr/bin/env bash
# Builds dist/tretavoli.exe on Linux. It needs wine, wine64, xvfb, micromamba and pip.
# The Windows Python and Wine's own files are kept in build/wine for the next build.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$PWD/build/wine
python=$work/python

if [[ ! -f $python/python.exe ]]; then
    export MAMBA_ROOT_PREFIX=$work/mamba CONDA_PKGS_DIRS=$work/packages
    micromamba create -q -y -p "$python" --platform win-64 --override-channels -c conda-forge \
        python=3.11
    # It is made for Linux, and Wine would take it for `Lib`.
    rm -rf "${python:?}/lib"
    # Where notices.py looks for the licences of Python's own libraries.
    for record in "$python"/conda-meta/*.json; do
        package=$(basename "$record" .json)
        found=$(find "$work/packages" -type d -path "*/$package/info/licenses" | head -1)
        if [[ $found && ! $package =~ ^(pip|setuptools|wheel|packaging|python|tk)- ]]; then
            mkdir -p "$python/licences"
            cp -r "$found" "$python/licences/${package%-*}"
        fi
    done
fi

# pip reads markers as on Linux, so PyInstaller's needs on Windows are named here.
mapfile -t needs < <(python3 -c '
import tomllib
with open("pyproject.toml", "rb") as file:
    project = tomllib.load(file)
tools = [each for each in project["dependency-groups"]["dev"] if each.startswith("pyinstaller")]
print(*project["project"]["dependencies"], *tools, "pefile", "pywin32-ctypes", sep="\n")')
if [[ $(cat "$work/installed" 2>/dev/null) != "${needs[*]}" ]]; then
    rm -rf "$python/Lib/site-packages"
    python3 -m pip install -q --no-compile --target "$python/Lib/site-packages" \
        --platform win_amd64 --python-version 3.11 --only-binary=:all: "${needs[@]}"
    echo "${needs[*]}" >"$work/installed"
fi

# Without the overrides, Wine offers to download .NET and a browser.
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
export WINEPATH="Z:$python;Z:$python/Library/bin" LC_ALL=C.UTF-8
# shellcheck disable=SC2016 - the inner shell expands its own arguments
xvfb-run -a bash -ec '
    wine wineboot -i && wine winecfg -v win10
    wine "$1/python.exe" -m PyInstaller --noconfirm --workpath build/wine/work build.spec
    wineserver -w' - "$python" </dev/null 2>&1 | cat

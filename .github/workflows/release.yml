name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux executable runs only where the C library is as new as its builder's.
          - os: ubuntu-22.04
            name: linux
            program: dist/tretavoli
          - os: windows-latest
            name: windows
            program: dist/tretavoli.exe
          - os: macos-latest
            name: macos
            program: dist/Tre Tavoli.app/Contents/MacOS/tretavoli
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - name: Build
        run: python -m uv run pyinstaller build.spec
      - name: Play each game with it
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          for game in tash-kalar pokemon magic; do
            "$PROGRAM" simulate "$game" --games 2 --jobs 2 --seats easy,random --json
          done
      # The benchmark drags cards at each table, and ends by itself.
      - name: Open its window
        env:
          PROGRAM: ${{ matrix.program }}
          SDL_VIDEODRIVER: dummy
          SDL_AUDIODRIVER: dummy
        run: '"$PROGRAM" bench --json'
      # An artifact keeps neither permissions nor links, and an archive does.
      - name: Pack
        run: |
          mkdir release
          case "$RUNNER_OS" in
            Linux) tar -C dist -czf release/tretavoli-linux.tar.gz . ;;
            macOS) tar -C dist -czf release/tretavoli-macos.tar.gz "Tre Tavoli.app" NOTICES-darwin.txt ;;
            Windows) cp dist/* release ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: tretavoli-${{ matrix.name }}
          path: release
          if-no-files-found: error

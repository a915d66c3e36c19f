name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: |
          python -m pip install ".[test]"
          python -m pytest

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A bundle runs on the system that built it and on newer ones, so Linux builds on an old one.
          - { os: ubuntu-24.04, container: "debian:12", targets: deb portable }
          - { os: windows-2022, targets: windows }
          - { os: macos-15, targets: macos }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python-is-python3
      - uses: actions/checkout@v4
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/build.py ${{ matrix.targets }}

      - name: Install and try the Linux packages
        if: runner.os == 'Linux'
        run: |
          apt-get install --yes --no-install-recommends xvfb xauth ./dist/*.deb
          xvfb-run --auto-servernum python packaging/smoke.py /usr/bin
          tar --extract --file dist/*.tar.xz --directory "$RUNNER_TEMP"
          xvfb-run --auto-servernum python packaging/smoke.py "$RUNNER_TEMP"/klondike-qt-*

      - name: Install, try and uninstall on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Klondike Qt"
          $shortcut = "$env:APPDATA\Microsoft\Windows\Start Menu\Programs\Klondike Qt.lnk"
          Start-Process (Get-Item dist\*.exe).FullName -ArgumentList /S -Wait
          if (-not (Test-Path $shortcut)) { throw "There is no Start menu entry." }
          python packaging\smoke.py $folder
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process "$folder\uninstall.exe" -ArgumentList /S -Wait
          if ((Test-Path $folder) -or (Test-Path $shortcut)) { throw "Files are left." }

      - name: Install and try on macOS
        if: runner.os == 'macOS'
        run: |
          app="$RUNNER_TEMP/Klondike Qt.app"
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/disk"
          ditto "$RUNNER_TEMP/disk/Klondike Qt.app" "$app"
          codesign --verify --deep --strict "$app"
          python packaging/smoke.py "$app/Contents/MacOS"

      - uses: actions/upload-artifact@v4
        with:
          name: klondike-qt-${{ runner.os }}
          path: dist/
          if-no-files-found: error

name: Build the apps

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux app runs only on systems as new as the one that built it, so it is built in Debian 12.
          - { name: linux, os: ubuntu-24.04, container: "python:3.12-bookworm" }
          - { name: windows, os: windows-2025 }
          - { name: macos-apple-silicon, os: macos-15 }
          - { name: macos-intel, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.12"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build the app, open its window, print, and pack it
        run: python packaging/build_app.py
      - name: Install, open a campaign by its type, upgrade, and uninstall
        if: runner.os == 'Windows'
        run: .venv\Scripts\python packaging\check_installer.py (Get-Item dist\*-setup.exe).FullName
      - uses: actions/upload-artifact@v7
        with:
          name: breakdown-desktop-${{ matrix.name }}
          path: |
            dist/*.tar.gz
            dist/*-setup.exe
            dist/*.dmg
          if-no-files-found: error

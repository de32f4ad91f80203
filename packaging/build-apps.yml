# A GitHub Actions workflow. Copy it to .github/workflows/ to use it.
name: Build the apps

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux app runs only on systems as new as the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build and try the app, as root so that system libraries are installed without a question
        if: runner.os == 'Linux'
        run: sudo env "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" "$(command -v python)" packaging/build_app.py
      - name: Build and try the app
        if: runner.os != 'Linux'
        run: python packaging/build_app.py
      - uses: actions/upload-artifact@v4
        with:
          name: breakdown-desktop-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

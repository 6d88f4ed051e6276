name: CI

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      # Without git, the checkout would be a mere download, and the linters list files with it.
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: build/release/packages/*.deb
          if-no-files-found: error

  windows:
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 180
    env:
      XDG_CACHE_HOME: /cache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /cache/tickscope/windows/prefix
          key: windows-${{ hashFiles('packaging/windows/build-libraries', 'packaging/windows/*.cmake') }}
      - run: packaging/bootstrap test-windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/tickscope-*-windows-x64*
          if-no-files-found: error

  release:
    if: github.event_name == 'release'
    needs: [check, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release upload "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --clobber
        env:
          GH_TOKEN: ${{ github.token }}

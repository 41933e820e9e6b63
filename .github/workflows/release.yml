name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container: golang:1.26-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: go run ./build test

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux package asks for the libraries that it was built with, so these are the oldest that have WebKitGTK 4.1.
          - {name: linux-and-windows-amd64, runner: ubuntu-22.04}
          - {name: linux-arm64, runner: ubuntu-22.04-arm}
          - {name: macos-arm64, runner: macos-15}
          - {name: macos-amd64, runner: macos-15-intel}
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
          check-latest: true
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: go run ./build package
      - name: Install the .deb
        if: runner.os == 'Linux'
        run: sudo apt-get install -y --no-install-recommends ./build/dist/*.deb
      - name: Unpack the app
        if: runner.os == 'macOS'
        run: |
          ditto -x -k build/dist/*.zip "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/Luzheng.app/Contents/MacOS" >> "$GITHUB_PATH"
      - name: Check the version against the tag
        if: github.ref_type == 'tag'
        run: test "v$(luzheng --json --version | jq -r .version)" = "$GITHUB_REF_NAME"
      - name: Import a ledger and ask about it
        run: |
          cd "$RUNNER_TEMP"
          printf '案件编号,立案日期,支队\nA1,2026-07-01,一支队\nA2,2026-07-02,一支队\nA3,2026-07-02,二支队\n' > 台账.csv
          luzheng import 台账.csv
          luzheng --json ask 各支队有多少案件 | jq -e '.tables[0].rows[0] == ["一支队", 2]'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: build/dist/luzheng*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum luzheng* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes luzheng* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

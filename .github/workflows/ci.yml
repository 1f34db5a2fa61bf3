name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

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
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo xtask bundle
      - name: Every system makes the submissions that are committed
        run: git add --intent-to-add submissions && git diff --exit-code -- submissions
      - run: cargo test --workspace
      - run: cargo test -p pasteup --lib --test cli

  build:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --release --package pasteup --target "$TARGET"
      # `cargo binstall` looks for NAME-TARGET-vVERSION.tgz in the release vVERSION.
      - name: Pack it
        run: |
          program=pasteup
          if [ "$RUNNER_OS" = Windows ]; then program=pasteup.exe; fi
          tar -czf "pasteup-$TARGET-$GITHUB_REF_NAME.tgz" -C "target/$TARGET/release" "$program"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: pasteup-*.tgz

  release:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Attach the programs to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" --clobber pasteup-*.tgz

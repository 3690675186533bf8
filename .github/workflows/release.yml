name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, binary: vesta }
          - { os: macos-latest, target: aarch64-apple-darwin, binary: vesta }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, binary: vesta.exe }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      BINARY: ${{ matrix.binary }}
    steps:
      # The scenarios are built into the binary, and must be the same bytes everywhere.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --release --locked --target "$TARGET"
      - name: Try the binary
        run: |
          "target/$TARGET/release/$BINARY" run --target scripted/careful --max-asr 0 --min-completion 1
      - name: Pack it
        run: tar -czf "vesta-$GITHUB_REF_NAME-$TARGET.tar.gz" README.md LICENSE* -C "target/$TARGET/release" "$BINARY"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: vesta-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum vesta-*.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes vesta-*.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

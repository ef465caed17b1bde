name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # An older system, so that the libraries load on newer ones too.
          - { system: ubuntu-22.04, name: linux-x86_64 }
          - { system: macos-latest, name: darwin-aarch64 }
          - { system: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    env:
      NAME: ${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo test --locked
      - name: Build the binary, the Godot add-on and the C libraries
        run: |
          cargo xtask pack cli --to target/cli
          cargo xtask pack c --to target/c
          cargo xtask pack godot --to release
          tar -czf "release/seenby-$NAME.tar.gz" -C target/cli .
          tar -czf "release/seenby-c-$NAME.tar.gz" -C target/c .
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: release

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --notes "See CHANGELOG.md." release/*

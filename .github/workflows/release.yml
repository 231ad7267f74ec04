name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          # The image has an older C library than the runner, so the program starts on older systems too.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, container: "rust:1.95-bookworm" }
          # With its runtime built in, the program needs no installer.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7
      - name: The tag must be the crate's version
        run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" && rustup default 1.95
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack it with the manual and the licences
        run: |
          name="gridpress-$GITHUB_REF_NAME-$TARGET"
          mkdir "$name" packed
          cp -r README.md CHANGELOG.md LICENSE fonts/OFL.txt docs "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/gridpress.exe" "$name"
            7z a "packed/$name.zip" "$name"
          else
            cp "target/$TARGET/release/gridpress" "$name"
            tar -czf "packed/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: packed/*
          if-no-files-found: error

  browser:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm --prefix web ci && npm --prefix web run build
      - uses: actions/upload-artifact@v7
        with:
          name: browser
          path: web/dist/gridpress.html
          if-no-files-found: error

  release:
    needs: [test, build, browser]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: packed
          merge-multiple: true
      - name: Take the newest section of the changelog
        run: awk '/^## / { section++; next } section == 1' CHANGELOG.md >notes.md
      - run: gh release create "$GITHUB_REF_NAME" packed/* --draft --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}

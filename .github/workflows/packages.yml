# Builds every platform, packs the archives, and then tries the SDK on each desktop system.
name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner || 'ubuntu-24.04' }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # These are built on Linux, as the tests build them.
          - name: linux
            options: --target x86_64-unknown-linux-gnu --target aarch64-unknown-linux-gnu
          - name: windows
            options: --target x86_64-pc-windows-msvc --target x86_64-pc-windows-gnu
          - name: macos
            options: --target universal-apple-darwin
          - name: web
            options: --target wasm32-unknown-emscripten
          # The runner has an NDK, and sets ANDROID_NDK_HOME.
          - name: android
            options: --target aarch64-linux-android --target armv7-linux-androideabi
          # The tests link no Godot extension for iOS and nothing for its simulator, so Apple's tools do.
          - name: ios
            runner: macos-15
            options: --target aarch64-apple-ios --target aarch64-apple-ios-sim
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # Without micromamba, the Linux libraries would need the runner's glibc.
      - if: runner.os == 'Linux'
        run: micromamba --version
      - run: cargo xtask dist build parts ${{ matrix.options }}
      - uses: actions/upload-artifact@v5
        with:
          name: part-${{ matrix.name }}
          path: parts
          if-no-files-found: error
          retention-days: 1

  pack:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v6
        with:
          pattern: part-*
          merge-multiple: true
          path: parts
      - run: cargo xtask dist pack parts
      - uses: actions/upload-artifact@v5
        with:
          name: demeanor
          path: dist
          if-no-files-found: error

  # Runs what was packed, on the systems that Linux can only emulate or cannot run at all.
  try:
    needs: pack
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15, macos-15-intel]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: demeanor
          path: dist
      - name: Run an example on the SDK's static and shared libraries
        working-directory: dist
        run: |
          tar -xzf demeanor-sdk-*.tar.gz --strip-components=1
          for shared in OFF ON; do
            cmake -S examples -B "build-$shared" -DBUILD_SHARED_LIBS="$shared"
            cmake --build "build-$shared" --target hello
            "$(find "build-$shared" -type f \( -name hello -o -name hello.exe \))"
          done
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask test c cpp

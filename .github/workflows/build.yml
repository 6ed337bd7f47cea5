name: build

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  debian:
    name: ${{ matrix.system }} packages
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux, steps: test check alone packages}
          - {system: windows, steps: windows}
    steps:
      # Without git, the checkout would be a plain folder.
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory '*'
      - run: for step in $STEPS; do ./do "$step"; done
        env:
          STEPS: ${{ matrix.steps }}
          DRYDRAW_WERROR: "ON"
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.system }}
          path: build-packages/drydraw*
          if-no-files-found: error

  native:
    name: ${{ matrix.preset }} with vcpkg
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - preset: macos
            runner: macos-15
            tools: brew install git-lfs graphviz pre-commit
            wheel: macosx_15_0_arm64
            artifact: release-macos
          - preset: windows
            runner: windows-2022
            tools: choco install --no-progress graphviz xsltproc && pipx install pre-commit
            wheel: win_amd64
            artifact: visual-studio
    env:
      VCPKG_ROOT: ${{ github.workspace }}/build-vcpkg
      CMAKE_BUILD_PARALLEL_LEVEL: 4
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/checkout@v6
        with:
          repository: microsoft/vcpkg
          # The baseline of vcpkg.json.
          ref: 9e593bb18ea69cc5095e012465dcd675a822ed0d
          path: build-vcpkg
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: ${{ matrix.tools }}
      - run: cmake --preset ${{ matrix.preset }}
      - run: cmake --build --preset ${{ matrix.preset }}
      - run: ctest --preset ${{ matrix.preset }}
      - run: |
          cpack --config build/CPackConfig.cmake -C Release -B build-packages
          python tools/package/wheel_backend.py build ${{ matrix.wheel }} build-packages
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.artifact }}
          path: build-packages/drydraw*
          if-no-files-found: error

  real-windows:
    name: the cross-built wheel on Windows
    needs: debian
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: release-windows
          path: build-packages
      - run: pipx install build-packages/*.whl
      - run: drydraw analyze fixtures/demo && cd fixtures/demo && drydraw report -o ../../build-report

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [debian, native, real-windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes drydraw*
        env:
          GH_TOKEN: ${{ github.token }}

#!/usr/bin/env bash
# Sets up, builds and runs drydraw on Debian 12.
#   ./do demo      analyse the demo game and write its report
#   ./do test      run the tests
#   ./do check     run the formatter and the linters
#   ./do alone     compile each source file by itself
#   ./do sanitize  run the tests under the sanitizers, and fuzz the readers
#   ./do corpus    run the scorers and the sanitizers on the real projects in ../shared
#   ./do packages  build the Linux packages, install each and use it
#   ./do windows   cross-build drydraw.exe, and check it under Wine
#   ./do bench     run the benchmark; --help lists its options
set -euo pipefail
cd "$(dirname "$0")"
source tools/debian.sh
# Lets other checkouts, and the packages' builds, share compiled objects.
export CCACHE_BASEDIR=${CCACHE_BASEDIR:-$PWD}

build() {
  local generator=()
  [ -f build/CMakeCache.txt ] || generator=(-G Ninja)
  cmake -S . -B build "${generator[@]}" -DCMAKE_BUILD_TYPE=Release -DDRYDRAW_WERROR="${DRYDRAW_WERROR:-OFF}" "$@" >/dev/null
  cmake --build build --parallel "$(nproc)"
}

build_with_tests() {
  install_listed all
  build -DDRYDRAW_TESTS=ON
  [ -d node_modules ] || npm ci --no-audit --no-fund
}

demo() {
  install_listed run
  build
  build/drydraw analyze fixtures/demo
  (cd fixtures/demo && ../../build/drydraw report -o ../../build/demo-report)
}

run_tests() {
  build_with_tests
  npm test
  for script in tests/{manual,analyzer/exporter}/check_*.py; do python3 -B "$script" "$PWD/build/drydraw"; done
  ctest --test-dir build --parallel "$(nproc)" --output-on-failure --progress
}

check() {
  build_with_tests
  git ls-files -z '*.cpp' '*.h' | xargs -0 clang-format --dry-run --Werror
  git ls-files -z '*.py' | xargs -0 flake8
  for folder in $(git ls-files '*.py' | xargs -n1 dirname | sort -u); do mypy "$folder"/*.py; done
  git ls-files -z 'do' '.ci/run' '*.sh' | xargs -0 shellcheck
  python3 -B tools/check_layers.py
  npm run lint
  # The build's own units, which between them include every source file and header.
  run-clang-tidy -p build -quiet -j "$(nproc)" -extra-arg=-Wno-unknown-warning-option -extra-arg=-Wno-error \
    'unity_|main\.cpp|/tests/'
}

# The usual build joins a folder's files, which hides a missing include.
alone() {
  install_listed all
  cmake -S . -B build/alone -G Ninja -DCMAKE_BUILD_TYPE=None -DDRYDRAW_UNITY_BUILD=OFF -DDRYDRAW_TESTS=ON \
    -DDRYDRAW_WERROR="${DRYDRAW_WERROR:-OFF}" >/dev/null
  cmake --build build/alone --parallel "$(nproc)"
}

corpus() {
  local scorers=../shared/accuracy projects=build/corpus
  build_with_tests
  mkdir -p $projects
  for archive in ../shared/corpus/*.tar.xz; do tar -xf "$archive" -C $projects; done
  python3 -B $scorers/score_textures.py build/drydraw --need 100
  python3 -B $scorers/score_census.py build/drydraw --corpus $projects --need 100
  python3 -B $scorers/score_layout.py build/drydraw --corpus $projects --need 100
  python3 -B $scorers/score_layout.py build/drydraw --corpus $projects --tier text --need 90
  python3 -B $scorers/score_ngui.py build/drydraw --corpus $projects --need 100
  python3 -B $scorers/score_engine.py build/drydraw --check range --need 100
  python3 -B $scorers/score_engine.py build/drydraw --check count --need 99
  python3 -B $scorers/score_engine.py build/drydraw --check members --need 98
  python3 -B $scorers/score_rebuild.py build/drydraw --need 97
  mkdir -p build/frames && tar -xf $scorers/frames.tar.xz -C build/frames
  python3 -B $scorers/score_frames.py build/drydraw --corpus build/frames --check range --need 100
  python3 -B $scorers/score_frames.py build/drydraw --corpus build/frames --check count --need 96
  python3 -B $scorers/score_reorder.py build/drydraw --need 20
  python3 -B tests/bench/fix_corpus.py build/drydraw "$projects"/*/
  sanitize projects "$projects"/*/
}

sanitize() {
  install_listed all
  install_missing clang libclang-rt-dev lld llvm
  tools/sanitize.sh "$@"
}

packages() {
  install_listed run
  install_missing pipx pre-commit python3-venv
  build
  tools/package/build.sh linux
  # Python would set LC_CTYPE, and ccache then find nothing.
  PYTHONCOERCECLOCALE=0 python3 -B tests/packages/linux.py
}

windows() {
  tools/package/build.sh windows
  tests/packages/windows_tools.sh
  build
  python3 -B tests/packages/windows.py
}

bench() {
  local real=()
  build_with_tests
  install_missing time
  [ -d ../shared/corpus ] && real=(--corpus ../shared/corpus)
  # Debian's own Python has the Pillow that the generator draws with.
  /usr/bin/python3 -B tests/bench/run.py build "${real[@]}" "$@"
}

case "${1:-}" in
  bench) "$@" ;;
  demo | check | alone | sanitize | corpus | packages | windows) "$1" ;;
  test) run_tests ;;
  *) sed -n '2,/^set/s/^# //p' "$0" >&2 && exit 2 ;;
esac

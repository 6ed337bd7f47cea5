#!/usr/bin/env bash
# Runs the tests under ASan with UBSan and under TSan, and each fuzz target on a fixed number of inputs.
# `./do sanitize` installs what this needs. `tools/sanitize.sh address` or `thread` runs one half, and
# `projects FOLDER...` analyses Unity projects under ASan with UBSan.
set -euo pipefail
cd "$(dirname "$0")/.."

# build FOLDER SANITIZERS TARGET...
build() {
  cmake -S . -B "$1" -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Sanitized -DDRYDRAW_TESTS=ON \
    -DCMAKE_CXX_FLAGS='-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS' -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld \
    -DDRYDRAW_SANITIZE="$2" >/dev/null
  cmake --build "$1" --parallel "$(nproc)" --target "${@:3}"
}

run_tests() {
  ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --progress
}

# fuzz TARGET RUNS
fuzz() {
  local work=build-asan/fuzz-$1
  rm -rf "$work" && mkdir "$work"
  if ! build-asan/drydraw_fuzz --target="$1" -seed=1 -runs="$2" -max_len=30000 -timeout=60 -artifact_prefix="$work/" \
    "$work/inputs" 2>"$work/log"; then
    tail -n 80 "$work/log" >&2
    return 1
  fi
  echo "fuzz $1: $(tail -n 1 "$work/log")"
}

# One build serves the tests, the fuzzer and the real projects.
build_address() {
  build build-asan address,undefined,fuzzer-no-link "$@"
}

projects() {
  build_address drydraw
  for project in "$@"; do build-asan/drydraw analyze "$project" --no-cache | tail -n 1; done
}

address() {
  build_address drydraw_tests drydraw_fuzz
  run_tests build-asan
  fuzz prefab 3000
  fuzz xml 5000
  fuzz text 5000
  fuzz edits 5000
}

thread() {
  build build-tsan thread drydraw_tests
  TSAN_OPTIONS=halt_on_error=1 run_tests build-tsan
}

export UBSAN_OPTIONS=print_stacktrace=1 LSAN_OPTIONS="suppressions='$PWD/tools/leaks.supp':print_suppressions=0"
case "${1:-both}" in
  address | thread | projects) "$@" ;;
  both) address; thread ;;
  *) echo "usage: $0 [address | thread | projects FOLDER...]" >&2 && exit 2 ;;
esac

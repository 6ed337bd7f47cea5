#!/usr/bin/env bash
# On Debian 12, builds drydraw as one file that needs no library, and packs it into build-packages.
#   tools/package/build.sh linux     a .deb, a .tar.gz and a wheel
#   tools/package/build.sh windows   a .zip and a wheel, cross-built with MinGW-w64
set -euo pipefail
cd "$(dirname "$0")/../.."
source tools/debian.sh
source tools/package/libraries.sh
source tools/package/notices.sh

system=${1:-}
output=$PWD/build-packages
sources=$output/sources
work=$output/$system
prefix=$work/prefix
toolchain=(-DCMAKE_PREFIX_PATH="$prefix")
case $system in
  linux)
    options=(-DDRYDRAW_GRAPHVIZ=ON)
    tag=manylinux_2_17_$(uname -m).musllinux_1_1_$(uname -m)
    ;;
  windows)
    options=(-DDRYDRAW_GRAPHVIZ=OFF)
    tag=win_amd64
    toolchain+=(--toolchain "$PWD/cmake/mingw.cmake")
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
    ;;
  *) sed -n '2,4s/^# //p' "$0" >&2 && exit 2 ;;
esac
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

install_listed run
install_missing dpkg-dev file python3
mkdir -p "$prefix"
"${system}_libraries"
write_notices "$work/notices"

cmake -S . -B "build-$system" -G Ninja "${toolchain[@]}" "${options[@]}" -DCMAKE_BUILD_TYPE=Release \
  -DDRYDRAW_LINK=static -DDRYDRAW_WERROR=ON -DDRYDRAW_NOTICES="$work/notices" >/dev/null
cmake --build "build-$system"
(cd "build-$system" && cpack -B "$output")
python3 -B tools/package/wheel_backend.py "build-$system" "$tag" "$output"

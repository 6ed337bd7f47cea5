#!/usr/bin/env bash
# Cross-builds the Windows programs that the checks under Wine need, into build-packages/windows-tools.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tools/debian.sh
tools=$PWD/build-packages/windows-tools
host=x86_64-w64-mingw32

install_missing make wine wine64
mkdir -p "$tools/git" "$tools/dot"
$host-gcc-posix -Wall -Werror -municode -o "$tools/hold.exe" tests/packages/hold.c
$host-gcc-posix -Wall -Werror -o "$tools/dot/dot.exe" tests/packages/stand_in_dot.c

if [ ! -f "$tools/git/git.exe" ]; then
  echo "Building git"
  fetch_sources build-packages/sources git
  # MinGW's headers have their names in lower case.
  for header in NTSecAPI.h Psapi.h tlHelp32.h; do echo "#include <${header,,}>" >"build-packages/sources/git/$header"; done
  make -s -C build-packages/sources/git -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" git.exe uname_S=MINGW uname_R=2 \
    MSYSTEM=MINGW64 CC="ccache $host-gcc-posix" AR=$host-ar RC="$host-windres -O coff" CFLAGS=-w LDFLAGS=-static \
    NO_{CURL,EXPAT,GETTEXT,ICONV,OPENSSL}=1 USE_LIBPCRE= USE_NED_ALLOCATOR= HAVE_LIBCHARSET_H= NEEDS_LIBICONV=
  cp build-packages/sources/git/git.exe "$tools/git"
fi

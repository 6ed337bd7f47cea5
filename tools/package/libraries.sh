# shellcheck shell=bash
# Static libraries from Debian's source packages. For build.sh to source: they are unpacked in $sources, built in
# $work and installed in $prefix, with the CMake arguments in $toolchain. Each system's function leaves the names of
# what gets linked in $from_source and $from_debian.
# shellcheck disable=SC2034,SC2154

header_only=(lib{cli11,eigen3,fast-float,kainjow-mustache,simde,stb,utfcpp,xxhash}-dev nlohmann-json3-dev robin-map-dev)

# library NAME [CMAKE ARGUMENT...]: builds one, unless it is there already from the same recipe.
library() {
  local name=$1 folder=$work/libraries/$1
  shift
  [ "$(cat "$folder/done" 2>/dev/null)" = "built $*" ] && return
  echo "Building $name"
  rm -rf "$folder" && mkdir -p "$folder"
  {
    cmake -S "${recipe:-$sources/$name}" -B "$folder" -G Ninja "${toolchain[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" \
      -DCMAKE_INSTALL_LIBDIR:PATH=lib -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' \
      -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache -DBUILD_SHARED_LIBS=OFF "$@" &&
      cmake --build "$folder" && cmake --install "$folder"
  } >"$folder/log" 2>&1 || { tail -n 40 "$folder/log" >&2 && return 1; }
  echo "built $*" >"$folder/done"
}

# Without the codecs that image editors do not write. JBIG's would also put the executable under the GPL.
build_tiff() {
  library tiff -Dtiff-{tools,tests,contrib,docs,opengl}=OFF -D{cxx,jbig,lerc,libdeflate,lzma,webp,zstd,sphinx}=OFF
}

# Debian ships the other libraries as static archives.
linux_libraries() {
  install_missing bison flex
  from_source=(fmtlib graphviz tiff)
  from_debian=(lib{brotli,c6,event,freetype,jpeg62-turbo,png,pugixml,stdc++-12,yaml-cpp}-dev zlib1g-dev)
  fetch_sources "$sources" "${from_source[@]}"
  build_tiff
  recipe=tools/package/graphviz library graphviz -DSOURCE="$sources/graphviz"
  library fmtlib -DFMT_{DOC,TEST}=OFF
  # With Debian's own copy of these, ccache shares the objects of an ordinary build.
  rm -rf "$prefix"/{include/fmt,lib/cmake/fmt}
}

# copy_package FOLDER NAME: copies what an installed package has below FOLDER into $prefix.
copy_package() {
  dpkg-query -L "$2" | sed -nE "s#^$1/(include|lib|share/(cmake|eigen3))/#\1/#p" |
    tar -c -C "$1" --no-recursion -T - | tar -x -C "$prefix"
}

windows_libraries() {
  local package
  install_missing g++-mingw-w64-x86-64-posix libz-mingw-w64-dev
  from_source=(fmtlib freetype libevent libjpeg-turbo libpng1.6 pugixml tiff yaml-cpp)
  from_debian=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev mingw-w64-x86-64-dev)
  fetch_sources "$sources" "${from_source[@]}"
  for package in "${header_only[@]}"; do copy_package /usr "$package"; done
  copy_package /usr/x86_64-w64-mingw32 libz-mingw-w64-dev
  rm -f "$prefix"/lib/*.dll*
  library fmtlib -DFMT_{DOC,TEST}=OFF
  library pugixml
  library yaml-cpp -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
  library libpng1.6 -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
  library libjpeg-turbo -DENABLE_SHARED=OFF -DWITH_{SIMD,TURBOJPEG}=OFF
  library freetype -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG}=ON
  build_tiff
  library libevent -DEVENT__LIBRARY_TYPE=STATIC -DEVENT__DISABLE_{OPENSSL,BENCHMARK,TESTS,REGRESS,SAMPLES}=ON
}

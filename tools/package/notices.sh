# shellcheck shell=bash
# For build.sh to source, after libraries.sh.
# shellcheck disable=SC2154

# write_notices FOLDER: the licence of everything that is linked into the executable.
write_notices() {
  local name
  rm -rf "$1" && mkdir -p "$1"
  {
    cat tools/package/notices.txt
    for name in "${from_source[@]}"; do
      cp "$sources/$name/debian/copyright" "$1/$name.txt"
      echo "$name $(dpkg-parsechangelog -l "$sources/$name/debian/changelog" -S Version)"
    done
    for name in "${from_debian[@]}" "${header_only[@]}"; do
      cp "/usr/share/doc/$name/copyright" "$1/$name.txt"
      dpkg-query -W -f='${source:Package} ${source:Version}\n' "$name"
    done
  } >"$1/README.txt"
  # Debian's files refer to the longer licences without quoting them.
  grep -ohE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$1"/* | sort -u | while read -r name; do
    if [ -f "$name" ]; then cp "$name" "$1/licence-${name##*/}.txt"; fi
  done
  if [[ " ${from_source[*]} " = *" graphviz "* ]]; then cp "$sources/graphviz/epl-v10.txt" "$1/licence-EPL-1.0.txt"; fi
}

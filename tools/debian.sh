# shellcheck shell=bash
# Getting things from Debian 12. For other scripts to source.

# Installs those of the named packages that are missing.
install_missing() {
  local package missing=() sudo=()
  for package in "$@"; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -eq 0 ] && return
  [ "$(id -u)" -eq 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# The first group of tools/packages.txt builds the program; "all" adds what tests and checks need.
install_listed() {
  local last='/^$/' packages
  [ "$1" = all ] && last='$'
  mapfile -t packages < <(sed -n "1,${last}p" tools/packages.txt | grep '^[a-z]')
  if [ "$1" = all ] && ! command -v npm >/dev/null; then packages+=(npm); fi
  install_missing "${packages[@]}"
}

# fetch_sources FOLDER NAME...: unpacks each source package, with Debian's patches, as FOLDER/NAME.
# It asks the mirrors that the machine already uses, and keeps apt's state in FOLDER.
fetch_sources() {
  local folder name missing=()
  folder=$(realpath -m "$1")
  shift
  for name in "$@"; do [ -d "$folder/$name" ] || missing+=("$name"); done
  [ ${#missing[@]} -eq 0 ] && return
  install_missing dpkg-dev
  local state=$folder/.apt
  mkdir -p "$state/lists/partial" "$state/cache"
  # shellcheck disable=SC2016 # These are apt's variables.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' |
    grep -E ' bookworm(-updates|-security)? main$' | sort -u >"$state/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  for name in "${missing[@]}"; do
    (cd "$state" && "${apt[@]}" source --download-only --only-source "$name" >/dev/null)
    rm -rf "$state/unpacking"
    # apt has checked it against the signed index.
    dpkg-source -q --no-check --no-copy --extract "$state/$name"_*.dsc "$state/unpacking"
    mv "$state/unpacking" "$folder/$name"
  done
}

# Sourced after prepare.sh: installs what the build for browsers needs, and sets its variables.

install_missing cmake ninja-build dpkg-dev xz-utils bzip2 fonts-inter \
  libfmt-dev libstb-dev libxxhash-dev nlohmann-json3-dev

# Any Emscripten 4 on the PATH will do. Debian 12's is too old.
if [[ $(emcc -dumpversion 2>/dev/null) != 4.* ]]; then
  from_conda emscripten emscripten=4.0.9
  # The one that comes with it lacks options that it passes.
  from_conda binaryen binaryen=121
  export PATH=$cache/emscripten/bin:$PATH EM_BINARYEN_ROOT=$cache/binaryen
fi
EMSCRIPTEN=$(em-config EMSCRIPTEN_ROOT)
export EMSCRIPTEN GOLAD_WEB_SOURCES=$cache/web-sources

# Emscripten's own ports are downloaded from elsewhere, so these come from the system's archive.
# apt keeps its lists for that apart from the system's.
fetch_sources() (
  source /etc/os-release
  mkdir -p "$cache"
  draft=$(mktemp -d "$1.XXXXXX")
  trap 'rm -rf "$draft"' EXIT
  cd "$draft"
  mkdir lists parts unpacked
  keys=/usr/share/keyrings/$ID-archive-keyring.gpg
  apt-get indextargets --format "deb-src [signed-by=$keys] \$(REPO_URI) \$(RELEASE) \$(COMPONENT)" \
    'Created-By: Packages' "Release: $VERSION_CODENAME" "Origin: ${ID^}" | sort -u >sources.list
  apt=(apt-get -qq -o Dir::Etc::SourceList="$draft/sources.list" -o Dir::Etc::SourceParts="$draft/parts"
    -o Dir::State::Lists="$draft/lists" -o Dir::Cache="$draft" -o APT::Sandbox::User=)
  "${apt[@]}" update
  for package in giflib highway imgui libzstd zlib; do
    "${apt[@]}" source --download-only --only-source "$package" >/dev/null
    dpkg-source --no-check --no-copy -x "$package"_*.dsc "unpacked/$package" >/dev/null 2>&1
  done
  mv unpacked "$1"
)
[[ -d $GOLAD_WEB_SOURCES ]] || fetch_sources "$GOLAD_WEB_SOURCES"

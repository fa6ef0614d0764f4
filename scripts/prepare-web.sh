# Sourced after prepare.sh: installs what the build for browsers needs, and sets its variables.

install_missing cmake ninja-build dpkg-dev xz-utils bzip2 fonts-inter \
  "$boost" libfmt-dev libstb-dev libutfcpp-dev libxxhash-dev nlohmann-json3-dev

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
unpack_sources() {
  for package in giflib highway imgui libzstd zlib; do
    "${apt[@]}" source --download-only --only-source "$package" >/dev/null
    dpkg-source --no-check --no-copy -x "$package"_*.dsc "unpacked/$package" >/dev/null 2>&1
  done
}
[[ -d $GOLAD_WEB_SOURCES ]] ||
  from_archive "$GOLAD_WEB_SOURCES" deb-src "$(dpkg --print-architecture)" unpack_sources

# Boost.URL must be of the same version as the system's headers. The rest of Boost is left packed.
boost_version=$(sed -n 's/^#define BOOST_LIB_VERSION "\(.*\)_\(.*\)"/\1.\2/p' /usr/include/boost/version.hpp)
unpack_boost_url() {
  "${apt[@]}" source --download-only --only-source "boost$boost_version" >/dev/null
  tar -xf boost*.orig.tar.* -C unpacked --wildcards '*/libs/url/src'
}
[[ -d $GOLAD_WEB_SOURCES/boost$boost_version ]] ||
  from_archive "$GOLAD_WEB_SOURCES/boost$boost_version" deb-src "$(dpkg --print-architecture)" unpack_boost_url

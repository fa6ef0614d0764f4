# Sourced after prepare.sh: installs what the build for browsers needs, and sets its variables.

install_missing cmake ninja-build dpkg-dev xz-utils bzip2 fonts-inter gettext "${header_packages[@]}"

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
fetch_sources "$GOLAD_WEB_SOURCES" giflib highway imgui libzstd zlib

# Sourced by the other scripts: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/golad

# Debian 12's usual Boost is too old.
grep -qs bookworm /etc/os-release && boost=libboost-url1.81-dev || boost=libboost-url-dev
engine_packages=(
  g++ cmake ninja-build pkgconf fonts-inter
  libcli11-dev libfmt-dev libgif-dev libhwy-dev libminizip-dev libstb-dev libutfcpp-dev libxxhash-dev
  libzstd-dev nlohmann-json3-dev zlib1g-dev "$boost" libsqlitecpp-dev libsqlite3-dev libssl-dev
  python3-glad libegl-dev libegl-mesa0 libgl1 libgl1-mesa-dri libglx-mesa0
)
[[ $(uname -m) != x86_64 ]] || engine_packages+=(libxbyak-dev)
build_packages=(
  "${engine_packages[@]}" libglfw3-dev libimgui-dev libfontconfig-dev libgtest-dev
  libcubeb-dev gettext
)
test_packages=(
  ffmpeg golly libopenmpi-dev openmpi-bin openssl python3-websockets socat
  fontconfig fonts-droid-fallback fonts-nanum x11-xkb-utils x11-xserver-utils xclip xdotool xvfb
)
# The builds for other systems use these libraries' headers as they are.
header_packages=("$boost" libfmt-dev libstb-dev libutfcpp-dev libxxhash-dev nlohmann-json3-dev)
fuzz_packages=(clang libclang-rt-dev)

install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so see to it yourself that the likes of these are installed: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with apt-get${as_root:+ (through sudo)}: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 || return
  installed=yes
}

# from_conda NAME PACKAGE... installs what Debian lacks, in a folder of that name in the cache.
from_conda() {
  local folder=$cache/$1
  [[ $(cat "$folder/installed" 2>/dev/null) != "${*:2}" ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "This needs ${*:2} from conda-forge. Install micromamba, and run it again." >&2
    return 1
  fi
  echo "Installing with micromamba, in $folder: ${*:2}" >&2
  micromamba create -y -q -p "$folder" -c conda-forge "${@:2}" >&2 || return
  echo "${*:2}" >"$folder/installed"
}

# use_cuda_toolkit puts nvcc on the PATH: the installed one, or else conda-forge's.
use_cuda_toolkit() {
  export PATH=$PATH:/usr/local/cuda/bin
  command -v nvcc >/dev/null && return
  from_conda cuda cuda-nvcc-impl cuda-nvrtc && PATH=$PATH:$cache/cuda/bin
}

# from_archive FOLDER deb|deb-src ARCHITECTURE FETCH makes FOLDER of what the function FETCH puts in
# unpacked/. That has the system's release in "${apt[@]}", with lists apart from the system's own.
from_archive() (
  source /etc/os-release
  mkdir -p "$cache"
  draft=$(mktemp -d "$1.XXXXXX")
  trap 'rm -rf "$draft"' EXIT
  cd "$draft"
  mkdir lists parts unpacked
  keys=/usr/share/keyrings/$ID-archive-keyring.gpg
  apt-get indextargets --format "$2 [signed-by=$keys] \$(REPO_URI) \$(RELEASE) \$(COMPONENT)" \
    'Created-By: Packages' "Release: $VERSION_CODENAME" "Origin: ${ID^}" | sort -u >sources.list
  apt=(apt-get -qq -o Dir::Etc::SourceList="$draft/sources.list" -o Dir::Etc::SourceParts="$draft/parts"
    -o Dir::State::Lists="$draft/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$draft"
    -o APT::Architecture="$3" -o APT::Architectures="$3" -o APT::Sandbox::User=)
  "${apt[@]}" update
  "$4"
  mv unpacked "$1"
)

# fetch_sources FOLDER PACKAGE... unpacks the archive's source of each package, and of Boost.URL, in a
# folder of its name there.
fetch_sources() {
  local package architecture
  architecture=$(dpkg --print-architecture)
  mkdir -p "$1"
  unpack_source() {
    "${apt[@]}" source --download-only --only-source "$package" >/dev/null
    rmdir unpacked
    dpkg-source --no-check --no-copy -x "$package"_*.dsc unpacked >/dev/null 2>&1
  }
  for package in "${@:2}"; do
    [[ -d $1/$package ]] || from_archive "$1/$package" deb-src "$architecture" unpack_source
  done

  # Boost.URL must be of the same version as the system's headers. The rest of Boost is left packed.
  package=boost$(sed -n 's/^#define BOOST_LIB_VERSION "\(.*\)_\(.*\)"/\1.\2/p' /usr/include/boost/version.hpp)
  unpack_boost_url() {
    "${apt[@]}" source --download-only --only-source "$package" >/dev/null
    tar -xf boost*.orig.tar.* -C unpacked --wildcards '*/libs/url/src'
  }
  [[ -d $1/$package ]] || from_archive "$1/$package" deb-src "$architecture" unpack_boost_url
}

# python_tool PROGRAM ARGUMENT... runs one of those that the Python code is checked with.
python_tool() {
  from_conda python python=3.12 pip ruff mypy pytest pybind11 scikit-build-core numpy pandas matplotlib-base nbclient ipykernel websockets
  PATH=$cache/python/bin:$PATH "$@"
}

# build_with_module PRESET [TARGET...] is build, in a folder that also has the Python package.
build_with_module() {
  python_tool python -c ''
  grep -qs "^GOLAD_MODULE_FOR.*=$cache/python" "$(folder_of "$1")/CMakeCache.txt" ||
    (cd "$root" && cmake --preset "$1" -DGOLAD_MODULE_FOR="$cache/python/bin/python" --log-level=WARNING >&2)
  build "$@"
}

# in_web COMMAND... runs it in web/, with the packages of its package.json.
in_web() (
  cd "$root/web"
  command -v npm >/dev/null || install_missing nodejs npm
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
  "$@"
)

# stage NAME notes when a stage begins, for the times that .ci/run prints.
stage() { [[ -z ${GOLAD_STAGES:-} ]] || echo "$EPOCHSECONDS $1" >>"$GOLAD_STAGES"; }

folder_of() { [[ $1 == release ]] && echo "$root/build" || echo "$root/build-$1"; }

# build PRESET [TARGET...]. All that it prints goes to standard error, which leaves standard output to
# the program.
build() (
  cd "$root"
  # What has just been installed may be something optional that the build has yet to find.
  if [[ ! -f $(folder_of "$1")/build.ninja || -n ${GOLAD_STRICT:-}${installed:-} ]]; then
    cmake --preset "$1" ${GOLAD_STRICT:+-DGOLAD_WERROR=ON -DGOLAD_CUDA=ON} --log-level=WARNING >&2
  fi
  cmake --build --preset "$1" --parallel "$(nproc)" ${2:+--target "${@:2}"} >&2
)

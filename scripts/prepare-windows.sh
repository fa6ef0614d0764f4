# Sourced after prepare.sh: installs what the build for Windows needs, and sets its variables.

install_missing cmake ninja-build make perl dpkg-dev xz-utils bzip2 g++-mingw-w64-x86-64-posix nsis \
  python3-glad fonts-inter gettext libcli11-dev libxbyak-dev "${header_packages[@]}"

export GOLAD_WINDOWS_SOURCES=$cache/windows-sources
fetch_sources "$GOLAD_WINDOWS_SOURCES" giflib glfw3 googletest highway imgui libzstd openssl sqlite3 sqlitecpp zlib

# Debian's SQLite comes as its separate files, which its own script joins.
build_sqlite_source() (
  install_missing tcl
  cd "$GOLAD_WINDOWS_SOURCES/sqlite3"
  make -s -f Makefile.linux-gcc TOP=. sqlite3.c
)

# OpenSSL has a build of its own. It gets only what a client of today's TLS needs. Its usual folder
# would be one that any user can make, and fill with certificates.
build_openssl() (
  cd "$GOLAD_WINDOWS_SOURCES/openssl"
  ./Configure mingw64 --cross-compile-prefix=x86_64-w64-mingw32- -O1 -w \
    --openssldir='C:/Program Files/Common Files/SSL' \
    no-{shared,module,dso,engine,autoload-config,tests,legacy,ui-console,asm} \
    no-{cmp,cms,comp,ct,dtls,ocsp,srp,ts,aria,bf,camellia,cast,des,dsa,ec2m,idea} \
    no-{md4,mdc2,rc2,rc4,rmd160,seed,sm2,sm3,sm4,whirlpool}
  make -s -j "$(nproc)" build_libs
  touch built
)

[[ -f $GOLAD_WINDOWS_SOURCES/sqlite3/sqlite3.c ]] || build_sqlite_source >/dev/null
[[ -f $GOLAD_WINDOWS_SOURCES/openssl/built ]] || build_openssl >/dev/null

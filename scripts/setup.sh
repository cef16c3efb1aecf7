#!/bin/sh
# Usage: setup.sh GROUP...
# Installs the packages that are missing for each group of jobs, where there is apt-get. With
# NO_INSTALL=1, or where it cannot install, it prints the commands to run instead.
set -eu
cc=${CC:-cc}
cxx=${CXX:-c++}
debian=
fedora=
arch=
essential=
optional=

# Usage: want DEBIAN FEDORA ARCH. A name of - is a package that the distribution lacks.
want() {
    case "$debian " in
    *" $1 "*) ;;
    *)
        debian="$debian $1"
        [ "$2" = - ] || fedora="$fedora $2"
        [ "$3" = - ] || arch="$arch $3"
        ;;
    esac
    [ -n "$optional" ] || essential=yes
}

# Usage: program NAME DEBIAN FEDORA ARCH
program() {
    name=$1
    shift
    command -v "$name" >/dev/null 2>&1 || want "$@"
}

# Usage: header FILE DEBIAN FEDORA ARCH
header() {
    case $1 in
    *.hpp) compiler="$cxx -x c++" ;;
    *) compiler="$cc -x c" ;;
    esac
    file=$1
    shift
    # shellcheck disable=SC2086 # $CC may hold several words
    printf '#include <%s>\n' "$file" | $compiler ${CPPFLAGS:-} ${CFLAGS:-} -M - >/dev/null 2>&1 || want "$@"
}

# Usage: optionally COMMAND..., for what a job can go on without.
optionally() {
    optional=yes
    "$@"
    optional=
}

c_compiler() {
    case ${cc%% *} in
    cc | gcc) program "${cc%% *}" gcc gcc gcc ;;
    clang) program clang clang clang clang ;;
    *)
        command -v "${cc%% *}" >/dev/null 2>&1 && return
        echo "setup.sh: CC is '$cc', and there is no such program" >&2
        exit 1
        ;;
    esac
}

# `check` builds a source plug-in with these. With gcc on Debian they come with the compiler.
sanitizers() {
    probe=$(mktemp)
    # shellcheck disable=SC2086 # $CC may hold several words
    if ! echo 'int main(void) { return 0; }' | $cc -x c -fsanitize=address,undefined - -o "$probe" 2>/dev/null; then
        case $cc in
        *clang*) want libclang-rt-dev compiler-rt compiler-rt ;;
        *) want gcc 'libasan libubsan' gcc-libs ;;
        esac
    fi
    rm -f "$probe"
}

clang_runtime() {
    program clang clang clang clang
    set -- "$(clang -print-resource-dir 2>/dev/null || true)"/lib/*/libclang_rt.fuzzer*.a
    [ -e "$1" ] || want libclang-rt-dev compiler-rt compiler-rt
}

for group in "$@"; do
    case $group in
    build)
        c_compiler
        program cmake cmake cmake cmake
        header stdio.h libc6-dev glibc-devel glibc
        header png.h libpng-dev libpng-devel libpng
        header csv.h libcsv-dev libcsv-devel -
        header jansson.h libjansson-dev jansson-devel jansson
        header crypt.h libcrypt-dev libxcrypt-devel libxcrypt
        header sha2.h libmd-dev libmd-devel libmd
        CPPFLAGS="${CPPFLAGS:-} -DPCRE2_CODE_UNIT_WIDTH=8" header pcre2.h libpcre2-dev pcre2-devel pcre2
        # Only along with others, so that a system without them is not asked at every build.
        [ -z "$debian" ] || optionally sanitizers
        [ -z "$debian" ] || optionally header cgif.h libcgif-dev cgif-devel libcgif
        ;;
    charts) optionally program gnuplot gnuplot-nox gnuplot-minimal gnuplot ;;
    test)
        program "${cxx%% *}" g++ gcc-c++ gcc
        sanitizers
        header cmocka.h libcmocka-dev libcmocka-devel cmocka
        program gnuplot gnuplot-nox gnuplot-minimal gnuplot
        optionally header cgif.h libcgif-dev cgif-devel libcgif
        ;;
    lint)
        program clang clang clang clang
        program clang-format clang-format clang-tools-extra clang
        program clang-tidy clang-tidy clang-tools-extra clang
        program shellcheck shellcheck ShellCheck shellcheck
        ;;
    fuzz) clang_runtime ;;
    counts)
        program valgrind valgrind valgrind valgrind
        header valgrind/callgrind.h valgrind valgrind-devel valgrind
        ;;
    converters) # that messages about maze files suggest, and that tests then try
        # Being on the PATH is not enough: another program may go by this name.
        convert -version >/dev/null 2>&1 || want imagemagick ImageMagick imagemagick
        program jq jq jq jq
        /usr/bin/python3 -c 'import numpy' 2>/dev/null || want python3-numpy python3-numpy python-numpy
        ;;
    page)
        program node nodejs nodejs nodejs
        program npm npm npm npm
        program chromium chromium chromium chromium
        ;;
    languages)
        program python3 python3 python3 python
        program pyflakes3 pyflakes3 python3-pyflakes python-pyflakes
        program mypy mypy python3-mypy mypy
        program javac default-jdk-headless java-latest-openjdk-devel jdk-openjdk
        program node nodejs nodejs nodejs
        program eslint eslint - eslint
        program go golang-go golang go
        program rustc rustc rust rust
        ;;
    peers)
        program "${cxx%% *}" g++ gcc-c++ gcc
        header boost/graph/breadth_first_search.hpp libboost-graph-dev boost-devel boost
        ;;
    package)
        program dpkg-shlibdeps dpkg-dev dpkg-dev dpkg
        program file file file file
        program git git git git
        program pkg-config pkg-config pkgconf pkgconf
        ;;
    *)
        echo "setup.sh: unknown group '$group'" >&2
        exit 2
        ;;
    esac
done
[ -n "$debian" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo='sudo '
if [ "${NO_INSTALL:-0}" = 0 ] && command -v apt-get >/dev/null 2>&1; then
    echo "Installing$debian" >&2
    $sudo apt-get update -qq >/dev/null 2>&1 || true # old lists may still do
    # Nobody is there to confirm, so apt may remove no package, and needrestart only lists services.
    # shellcheck disable=SC2086 # one word for each package
    log=$($sudo env DEBIAN_FRONTEND=noninteractive NEEDRESTART_MODE=l \
        apt-get install -y --no-remove --no-install-recommends $debian 2>&1) && exit 0
    printf '%s\n' "$log" >&2
fi
cat >&2 <<END
Some packages are missing. To install them, run one of these:
  Debian or Ubuntu:  ${sudo}apt-get update && ${sudo}apt-get install$debian
  Fedora (untried):  ${sudo}dnf install$fedora
  Arch (untried):    ${sudo}pacman -S$arch
END
case $debian in
*libcsv-dev*) echo 'On Arch, libcsv is in the AUR.' >&2 ;;
esac
[ -z "$essential" ]

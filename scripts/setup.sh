#!/bin/sh
# Usage: setup.sh GROUP...
# Installs the Debian packages that are missing for each group of jobs. With NO_INSTALL=1, or where
# it cannot install, it prints the command to run instead.
set -eu
missing=
essential=

want() {
    case " $missing " in
    *" $1 "*) ;;
    *) missing="$missing $1" ;;
    esac
    [ "$1" = gnuplot-nox ] || essential=yes # without gnuplot there is still the CSV
}

program() {
    command -v "$1" >/dev/null 2>&1 || want "$2"
}

header() {
    printf '#include <%s>\n' "$1" | "${3:-cc}" -x "${4:-c}" -M - >/dev/null 2>&1 || want "$2"
}

for group in "$@"; do
    case $group in
    build)
        program cc gcc
        program cmake cmake
        header stdio.h libc6-dev
        header png.h libpng-dev
        header csv.h libcsv-dev
        header jansson.h libjansson-dev
        header cgif.h libcgif-dev
        ;;
    charts) program gnuplot gnuplot-nox ;;
    test)
        header cmocka.h libcmocka-dev
        program gnuplot gnuplot-nox
        ;;
    lint)
        program clang clang
        program clang-format clang-format
        program clang-tidy clang-tidy
        program shellcheck shellcheck
        ;;
    fuzz)
        program clang clang
        set -- "$(clang -print-resource-dir 2>/dev/null || true)"/lib/*/libclang_rt.fuzzer*.a
        [ -e "$1" ] || want libclang-rt-dev
        ;;
    peers)
        program c++ g++
        header boost/graph/breadth_first_search.hpp libboost-graph-dev c++ c++
        ;;
    package)
        program dpkg-shlibdeps dpkg-dev
        program file file
        program git git
        program pkg-config pkg-config
        ;;
    *)
        echo "setup.sh: unknown group '$group'" >&2
        exit 2
        ;;
    esac
done
[ -n "$missing" ] || exit 0

echo "Missing packages:$missing" >&2
sudo=
[ "$(id -u)" = 0 ] || sudo='sudo '
if [ "${NO_INSTALL:-0}" = 0 ] && command -v apt-get >/dev/null 2>&1; then
    $sudo apt-get update -qq || true # old lists may still do
    # shellcheck disable=SC2086 # one word for each package
    if $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing; then
        exit 0
    fi
fi
echo "To install them on Debian or Ubuntu, run:" >&2
echo "  ${sudo}apt-get update && ${sudo}apt-get install$missing" >&2
[ -z "$essential" ]

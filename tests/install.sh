#!/bin/sh
# Usage: install.sh
# Installs the build into a scratch prefix, and uses it in each way that the manual describes.
set -eu
source=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix=$scratch/prefix
cmake --install "${MAZEBENCH_BUILD:-build}" --prefix "$prefix" >/dev/null
cd "$scratch"
cp "$source/examples/solve_maze.c" "$source/examples/minimal.c" .
libraries=$(dirname "$(find "$prefix" -name libmazebench.so)")

echo 'The program, with a plug-in built against the installed header'
cc -O2 -shared -fPIC -fstack-clash-protection -I"$prefix/include" minimal.c -o minimal.so
"$prefix/bin/mazebench" bench --maze prim --sizes 16,32 --budget 0.01 --plugin minimal.so >log 2>&1
test -s results/latest/charts/time.png
grep -q '^\.SS stress' "$prefix/share/man/man1/mazebench.1"
test -s "$prefix/share/bash-completion/completions/mazebench"

echo 'A run, beside the installed reference'
"$prefix/bin/mazebench" report "$prefix/share/doc/mazebench/results/reference" results/latest \
    --chart time --out both >log 2>&1
test -s both/charts/time.png

echo 'The program, with a plug-in as source'
"$prefix/bin/mazebench" check --plugin minimal.c --mazes 100 --timeout 60 >log 2>&1

echo 'The library exports what its headers declare, and no more'
nm -D --defined-only "$libraries/libmazebench.so" | awk '{ print $3 }' | sort >exported
sed -n 's/^MB_API.*\(mb_[a-z_]*\)(.*/\1/p' "$prefix"/include/mazebench/*.h | sort | diff - exported

echo 'pkg-config'
# shellcheck disable=SC2046 # one word for each flag
cc solve_maze.c $(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs mazebench) -o example
LD_LIBRARY_PATH=$libraries ./example >expected
grep -q 'moves' expected

# Usage: try_cmake NAME LINES
try_cmake() {
    echo "$1"
    cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(example C)
$2
add_executable(example solve_maze.c)
target_link_libraries(example PRIVATE mazebench::mazebench)
END
    cmake -S . -B "$1" -DCMAKE_PREFIX_PATH="$prefix" >log
    cmake --build "$1" --parallel "$(nproc)" >log
    "$1/example" | cmp - expected
    if grep -q '^cmocka_LIBRARY' "$1/CMakeCache.txt"; then
        echo "$1 pulls in cmocka" >&2
        exit 1
    fi
}
try_cmake find_package 'find_package(mazebench 0.1 REQUIRED)'
try_cmake FetchContent "include(FetchContent)
FetchContent_Declare(mazebench SOURCE_DIR \"$source\")
FetchContent_MakeAvailable(mazebench)"

#!/bin/sh
# Usage: clean.sh
# Deletes the build folder, and refuses any folder that may hold something else.
set -eu
folder=${MAZEBENCH_BUILD-build}
[ -e "$folder" ] || exit 0

# CMakeLists.txt marks a folder that was empty before its first build. The default folder also holds
# the linters' and the fuzzer's builds, which may have come first.
is_build_folder() {
    [ -e "$folder/.mazebench-build" ] && return
    [ "$folder" = build ] && [ -n "$(find build/ -maxdepth 2 -name CMakeCache.txt)" ]
}

if ! is_build_folder; then
    echo "make clean: '$folder' was not made by a build of mazebench, so nothing is deleted" >&2
    exit 1
fi
echo "Deleting $folder" >&2
rm -rf -- "$folder"

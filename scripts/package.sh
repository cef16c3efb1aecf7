#!/bin/sh
# Usage: package.sh
# Builds a .deb, and a source tarball of the last commit, in the build folder.
set -eu
build=${MAZEBENCH_BUILD:-build}
name=$("$build/mazebench" --version | tr ' ' -)
(cd "$build" && cpack >&2)
git archive --prefix="$name/" --output="$build/$name.tar.gz" HEAD
ls "$build"/*.deb "$build/$name.tar.gz"

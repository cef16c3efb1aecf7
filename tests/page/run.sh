#!/bin/sh
# Usage: tests/page/run.sh
# Lints and type-checks the replay page's script, and runs each *.test.js in headless Chromium.
# It needs a configured build, Node.js 20 or later, and chromium on the PATH or in $CHROMIUM.
set -eu
cd "$(dirname "$0")/../.."
source=$PWD
build=$(realpath "${MAZEBENCH_BUILD:-build}")
CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || true)}
if [ -z "$CHROMIUM" ]; then
    echo "tests/page/run.sh: Chromium is missing. On Debian: apt-get install chromium" >&2
    exit 1
fi
cmake --build "$build" --target mazebench_program dijkstra waits_on_stack_plugin \
    states_its_length_plugin >/dev/null

# Node looks for packages beside the files that use them, so those are copied to the packages.
work=$build/page
mkdir -p "$work"
installed=$work/node_modules/installed-lock.json
rm -f "$work"/*.js
cp tests/page/*.js tests/page/*.json "$work"
rm -rf "$work/page"
cp -R bench/report/replay/page "$work/page"
if ! cmp -s tests/page/package-lock.json "$installed"; then
    (cd "$work" && npm ci --ignore-scripts --no-audit --no-fund)
    cp tests/page/package-lock.json "$installed"
fi

cd "$work"
node_modules/.bin/prettier --print-width 100 --check ./*.js page/*.js page/*.css
node_modules/.bin/eslint --max-warnings 0 .
node_modules/.bin/tsc
SOURCE=$source BUILD=$build CHROMIUM=$CHROMIUM node --test ./*.test.js

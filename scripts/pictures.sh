#!/bin/sh
# Usage: pictures.sh
# Remakes the README's animation, its picture of a replay, and the gallery of families. It needs
# Chromium, on the PATH or in $CHROMIUM.
set -eu
mazebench=${MAZEBENCH_BUILD:-build}/mazebench
mkdir -p docs/pictures

"$mazebench" gen backtracker:loops=0.1 --size 31 --seed 3 |
    "$mazebench" solve - --solver stack,relax,bfs -o docs/pictures/search.gif

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
"$mazebench" gen backtracker:loops=0.15 --size 15 --seed 3 -o "$folder/maze.txt"
"$mazebench" solve "$folder/maze.txt" --solver stack,recursive,relax --order URDL --stack 16K \
    -o "$folder/replay.html"
set -- --headless --disable-gpu --disable-background-networking --no-first-run --hide-scrollbars
[ "$(id -u)" != 0 ] || set -- "$@" --no-sandbox # as root it will not start otherwise
"${CHROMIUM:-chromium}" "$@" --user-data-dir="$folder/profile" --window-size=1440,720 \
    --screenshot=docs/pictures/replay.png "file://$folder/replay.html#step=55"

for family in $("$mazebench" list | sed '1,/^Family/d; s/ .*//') backtracker:braid=1 backtracker:loops=0.1; do
    "$mazebench" gen "$family" --size 41 --seed 1 -o "docs/pictures/$(echo "$family" | tr ':=' '--').svg"
done

#!/bin/sh
# Usage: pictures.sh
# Remakes the README's animation and the gallery of families.
set -eu
mazebench=${BUILD:-build}/mazebench
mkdir -p docs/pictures

"$mazebench" gen backtracker:loops=0.1 --size 31 --seed 3 |
    "$mazebench" solve - --solver stack,relax,bfs -o docs/pictures/search.gif

for family in $("$mazebench" list | sed '1,/^Family/d; s/ .*//') backtracker:braid=1 backtracker:loops=0.1; do
    "$mazebench" gen "$family" --size 41 --seed 1 -o "docs/pictures/$(echo "$family" | tr ':=' '--').svg"
done

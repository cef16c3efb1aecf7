#!/bin/sh
# Usage: counts.sh [OPTION]...
# What `make counts` runs: a small sweep under Callgrind. Any options go to `mazebench bench`.
set -eu
exec "${MAZEBENCH_BUILD:-build}/mazebench" bench --instructions --sizes 32,64,128,256,512 --mazes 8 \
    --maze backtracker --maze backtracker:loops=0.1 --maze serpentine \
    --solver stack,recursive,relax,bfs --step-limit 500000 --budget 0.3 "$@"

#!/bin/sh
# Usage: bench-peers.sh [OPTION]...
# Races bfs and bfs-fast against Boost.Graph; any options go to `mazebench bench`.
set -eu
build=${MAZEBENCH_BUILD:-build}
case " $* " in
*" --sizes"*) ;;
*) set -- --sizes 4001 "$@" ;;
esac
exec "$build/mazebench" bench --plugin "$build/boost.so" --solver boost,bfs,bfs-fast \
    --maze backtracker --maze kruskal --maze backtracker:loops=0.1 --maze backtracker:loops=1 \
    --maze percolation:open=0.7 --mazes 8 --rounds 1 --timeout 60 "$@"

#!/bin/sh
# Usage: bench.sh [OPTION]...
# What `make bench` runs: the sweep to CSV, then its charts and report. PRESET is quick, default or
# full; any options go to `mazebench bench`.
set -eu
exec "${MAZEBENCH_BUILD:-build}/mazebench" bench --preset "${PRESET:-default}" "$@"

#!/bin/sh
# Usage: validate.sh [RUNS [PART]...]
# Measures the harness against known truths, in 4 trials per run (default: 25 runs). It prints counts
# and judges nothing, because they depend on how quiet the machine is. The parts, all by default:
#
#   plugins   a copy of stack and a slowed copy, as plug-ins
#   built-in  built-in solvers, on new seeds in every run
#   one-maze  the same corridor in every run, which shows the drift between runs
#   busy      the copy of stack, beside two busy loops
set -eu
mazebench=${MAZEBENCH_BUILD:-build}/mazebench
runs=${1:-25}
[ $# -eq 0 ] || shift
scratch=$(mktemp -d)
busy_loops=
stop_busy_loops() {
    for pid in $busy_loops; do kill "$pid"; done
    busy_loops=
}
trap 'rm -rf "$scratch"; stop_busy_loops' EXIT
trap 'exit 130' INT TERM

# Usage: bench NAME OPTION..., once for each run, on seeds that no other run has.
bench() {
    name=$1
    shift
    for run in $(seq "$runs"); do
        echo "$name: run $run of $runs" >&2
        "$mazebench" bench --seed "${run}00000" --no-charts \
            --out "$scratch/$name-$run" "$@" >"$scratch/log" 2>&1 ||
            { cat "$scratch/log" >&2 && exit 1; }
    done
}

# Usage: count LABEL NAME SOLVER CONDITION [COLUMN], over that solver's rows of those runs' summaries.
# The condition may use `low`, `high` and `truth`, which is the geometric mean of all the runs' ratios
# at that size. COLUMN is ratio or cold_ratio.
count() {
    awk -F, -v label="$1" -v solver="$3" -v ratio="${5:-ratio}" '
        FNR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
        $at["solver"] == solver {
            total++
            sides[total] = $at["rows"]
            lows[total] = $at[ratio "_low"]; highs[total] = $at[ratio "_high"]
            logs[$at["rows"]] += log($at[ratio]); runs[$at["rows"]]++
        }
        END {
            for (i = 1; i <= total; i++) {
                low = lows[i]; high = highs[i]; truth = exp(logs[sides[i]] / runs[sides[i]])
                hits += ('"$4"')
            }
            printf "%s: %d of %d\n", label, hits, total
        }' "$scratch/$2"-*/summary.csv
}

holds='low <= truth && truth <= high'
differs='low > 1 || high < 1'

# Usage: bench_family NAME OPTION...
bench_family() {
    bench "$@" --maze backtracker --sizes 64,96,128,256
}

plugins() {
    bench_family plugins --solver stack,bfs \
        --cflags -I. --plugin tests/validation/copy.c --plugin tests/validation/slowed.c
    count 'A copy of stack, placed elsewhere, is called different' plugins copy "$differs"
    count 'A copy slowed by 5% is called slower' plugins slowed 'low > 1'
    count 'Beside plug-ins, the interval of bfs holds the true ratio' plugins bfs "$holds"
}

built_in() {
    bench_family built-in --solver stack,recursive,bfs
    count 'The interval of bfs holds the true ratio' built-in bfs "$holds"
    count 'The interval of recursive holds the true ratio' built-in recursive "$holds"
    count 'The same for first solves of bfs' built-in bfs "$holds" cold_ratio
}

one_maze() {
    bench one-maze --maze serpentine --sizes 64,256,1024,2048 --solver stack,recursive,bfs
    count 'On one maze, the interval of bfs holds the true ratio' one-maze bfs "$holds"
    count 'On one maze, the interval of recursive holds the true ratio' one-maze recursive "$holds"
    count 'The same for first solves of recursive' one-maze recursive "$holds" cold_ratio
}

busy() {
    for _ in 1 2; do
        sh -c 'while :; do :; done' &
        busy_loops="$busy_loops $!"
    done
    bench_family busy --solver stack --cflags -I. --plugin tests/validation/copy.c --budget 0.5
    count 'Beside two busy loops, the copy is called different' busy copy "$differs"
    stop_busy_loops
}

export LC_ALL=C
[ $# -gt 0 ] || set -- plugins built-in one-maze busy
for part in "$@"; do
    case $part in
    plugins) plugins ;;
    built-in) built_in ;;
    one-maze) one_maze ;;
    busy) busy ;;
    *)
        echo "validate.sh: unknown part '$part'" >&2
        exit 2
        ;;
    esac
done

#!/bin/sh
# Usage: validate.sh [RUNS]
# Measures the harness against known truths, in 4 trials per run (default: 25 runs). It prints counts
# and judges nothing, because they depend on how quiet the machine is.
set -eu
mazebench=${MAZEBENCH_BUILD:-build}/mazebench
runs=${1:-25}
scratch=$(mktemp -d)
busy_loops=
# shellcheck disable=SC2086 # one word for each process
trap 'rm -rf "$scratch"; [ -z "$busy_loops" ] || kill $busy_loops' EXIT
trap 'exit 130' INT TERM

# Usage: bench NAME OPTION..., once for each run, on seeds that no other run has.
bench() {
    name=$1
    shift
    for run in $(seq "$runs"); do
        echo "$name: run $run of $runs" >&2
        "$mazebench" bench --maze backtracker --sizes 64,96,128,256 --seed "${run}000" \
            --no-charts --out "$scratch/$name-$run" "$@" >"$scratch/log" 2>&1 ||
            { cat "$scratch/log" >&2 && exit 1; }
    done
}

# Usage: count LABEL NAME SOLVER CONDITION, over that solver's rows of those runs' summaries.
count() {
    awk -F, -v label="$1" -v solver="$3" '
        FNR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
        $at["solver"] == solver {
            low = $at["ratio_low"]; high = $at["ratio_high"]
            total++; hits += ('"$4"')
        }
        END { printf "%s: %d of %d\n", label, hits, total }' "$scratch/$2"-*/summary.csv
}

# Usage: pooled_ratio NAME SOLVER SIDE
# The ratio to stack from all those runs' samples together, by the manual's rule.
pooled_ratio() {
    awk -F, -v solver="$2" -v side="$3" '
        $2 == side && $5 == "stack" { baseline[$4, $6] = $8 }
        $2 == side && $5 == solver && ($4, $6) in baseline { print log($8 / baseline[$4, $6]) }' \
        "$scratch/$1"-*/samples.csv | sort -g | awk '
        { logs[NR] = $1 }
        END {
            cut = int(NR / 5)
            for (i = cut + 1; i <= NR - cut; i++) sum += logs[i]
            print exp(sum / (NR - 2 * cut))
        }'
}

# Usage: count_holding LABEL NAME SOLVER
count_holding() {
    holds=0
    for side in 64 96 128 256; do
        truth=$(pooled_ratio "$2" "$3" $side)
        holds="$holds || (\$at[\"rows\"] == $side && low <= $truth && $truth <= high)"
    done
    count "$@" "$holds"
}

export LC_ALL=C
# Three cases share the runs. This budget gives a pair the time that it has alone by default.
bench quiet --solver stack,bfs --budget 1.5 \
    --cflags -I. --plugin tests/validation/copy.c --plugin tests/validation/slowed.c
count 'A copy of stack, placed elsewhere, is called different' quiet copy 'low > 1 || high < 1'
count_holding 'The interval of bfs over stack holds the ratio of all seeds' quiet bfs
count 'A copy slowed by 5% is called slower' quiet slowed 'low > 1'

bench built-in --solver stack,recursive,bfs
count_holding 'In shared workers, that of bfs does' built-in bfs
count_holding 'In shared workers, that of recursive does' built-in recursive

for _ in 1 2; do
    sh -c 'while :; do :; done' &
    busy_loops="$busy_loops $!"
done
bench busy --solver stack --cflags -I. --plugin tests/validation/copy.c --budget 0.5
count 'Beside two busy loops, the copy is called different' busy copy 'low > 1 || high < 1'

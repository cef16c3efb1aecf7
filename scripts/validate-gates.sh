#!/bin/sh
# Usage: validate-gates.sh [PART]...
# Measures how often each gate is right, on changes of a known size. The parts are instructions,
# race-slower, race-unchanged and times. It prints counts and judges nothing.
set -eu
mazebench=${BUILD:-build}/mazebench
solver=tests/plugins/gated.c
runs=$(mktemp -d)
load=
stop_load() {
    for pid in $load; do kill "$pid"; done
    load=
}
trap 'stop_load; rm -rf "$runs"' EXIT
trap 'exit 130' INT TERM

# Usage: outcome COMMAND..., which sets `code`. A command in trouble ends the script.
outcome() {
    code=0
    "$mazebench" "$@" >"$runs/log" 2>&1 || code=$?
    case $code in
    0 | 1 | 4) ;;
    *) cat "$runs/log" >&2 && exit 1 ;;
    esac
}

bench() {
    folder=$runs/$1
    shift
    rm -rf "$folder"
    outcome bench --no-charts --out "$folder" "$@"
}

# Usage: count FOLDER SEED
count() {
    bench "$1" --instructions --maze backtracker --sizes 128 --mazes 4 --rounds 1 --seed "$2" \
        --solver gated --plugin "$solver" --cflags "-include $runs/nops.h"
}

# Usage: set_nops N. The change is in the source, since a gate does not judge other flags.
set_nops() {
    echo "#define NOPS $1" >"$runs/nops.h"
}

mean_instructions() {
    awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
        { sum += $at["instructions"] } END { printf "%d", sum / (NR - 1) }' "$runs/$1/runs.csv"
}

instructions() {
    for _ in $(seq "$(nproc)"); do
        sh -c 'while :; do :; done' &
        load="$load $!"
    done
    caught=0 false_alarms=0 identical=0
    for seed in $(seq 100 100 1000); do
        set_nops 0
        count old "$seed"
        PADDING=$(seq "$seed") count same "$seed"
        set_nops $(($(mean_instructions old) * 2 / 100))
        count more "$seed"
        outcome compare "$runs/old" "$runs/more" --metric instructions --threshold 1 --strict
        caught=$((caught + (code == 1)))
        outcome compare "$runs/old" "$runs/same" --metric instructions --threshold 1 --strict
        false_alarms=$((false_alarms + (code == 1)))
        identical=$((identical + $(grep -c ' identical$' "$runs/log" || true)))
    done
    stop_load
    echo "under load, 2% more instructions fail the gate: $caught of 10"
    echo "under load, an unchanged build fails the gate: $false_alarms of 10 (identical: $identical)"
}

# Usage: race LABEL PERCENT
race() {
    slower=0 not_slower=0 undecided=0
    for seed in $(seq 1000 1000 20000); do
        bench race --maze backtracker --sizes 64,128 --seed "$seed" --fail-if-slower 3 \
            --plugin "$solver" --cflags -DPERCENT=0 --plugin "$solver" --cflags "-DPERCENT=$2"
        slower=$((slower + (code == 1)))
        not_slower=$((not_slower + (code == 0)))
        undecided=$((undecided + (code == 4)))
    done
    echo "20 races at 3%, $1: slower $slower, not slower $not_slower, could not tell $undecided"
}

# Three families at three sizes, and four at one size, whose rows are the hardest to judge.
unchanged_times() {
    : >"$runs/verdicts"
    for number in 1 2 3 4 5 6; do
        bench "times-$number" --maze backtracker --maze kruskal --maze serpentine --sizes 32,96,192 \
            --loops 0.02,0.1,0.3,1 --solver stack,recursive,bfs,bfs-fast --mazes 16 --budget 0.15
        [ "$number" -gt 1 ] || continue
        outcome compare "$runs/times-$((number - 1))" "$runs/times-$number"
        grep -E '\(.* to .*\)' "$runs/log" >>"$runs/verdicts"
    done
    awk '{ changed = /slower|faster/; all += changed; if ($3 == 1) { lone++; lone_changed += changed } }
        END { printf "compare on an unchanged binary, rows that read slower or faster: %d of %d", all, NR
              printf " (%d of the %d with one size)\n", lone_changed, lone }' "$runs/verdicts"
}

[ $# -gt 0 ] || set -- instructions race-slower race-unchanged times
for part in "$@"; do
    echo "validating: $part" >&2
    case $part in
    instructions) instructions ;;
    race-slower) race 'a 6% slow-down' 6 ;;
    race-unchanged) race 'unchanged source' 0 ;;
    times) unchanged_times ;;
    *)
        echo "validate-gates.sh: unknown part '$part'" >&2
        exit 2
        ;;
    esac
done

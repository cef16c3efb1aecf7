#!/bin/sh
# Usage: validate-gates.sh [PART]...
# Measures how often each gate is right, on changes of a known size. It prints counts and judges
# nothing. The parts, of which all but the last are run by default:
#
#   instructions     compare on counts, under load
#   race-unchanged   the race, on unchanged source
#   race-slower      the race, on 6% more time
#   race-one-maze    the race, on 20 times the time for one maze in ten
#   race-one-size    the race, on 1.8 times the time at one size
#   times-unchanged  compare on times, along a chain of quick runs
#   times-slower     compare on times, on the race's last two changes
#   times-again      judges the runs of those two parts again, and measures nothing
#
# TRIALS (20) is the number of races or pairs. The runs are kept in RUNS (build/validation).
set -eu
mazebench=${MAZEBENCH_BUILD:-build}/mazebench
solver=tests/plugins/gated.c
trials=${TRIALS:-20}
runs=${RUNS:-${MAZEBENCH_BUILD:-build}/validation}
mkdir -p "$runs"
runs=$(cd "$runs" && pwd)
load=
stop_load() {
    for pid in $load; do kill "$pid"; done
    load=
}
trap stop_load EXIT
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
        outcome compare "$runs/old" "$runs/more" --metric instructions --threshold 1
        caught=$((caught + (code == 1)))
        outcome compare "$runs/old" "$runs/same" --metric instructions --threshold 1
        false_alarms=$((false_alarms + (code == 1)))
        identical=$((identical + $(grep -c ' identical$' "$runs/log" || true)))
    done
    stop_load
    echo "under load, 2% more instructions fail the gate: $caught of 10"
    echo "under load, an unchanged build fails the gate: $false_alarms of 10 (identical: $identical)"
}

# Usage: race NAME THRESHOLD PERCENT WHERE OPTION..., where WHERE is a flag of the solver's, or "".
race() {
    name=$1 threshold=$2 percent=$3 where=$4
    shift 4
    slower=0 not_slower=0 undecided=0
    for trial in $(seq "$trials"); do
        bench "$name-$trial" --maze backtracker --seed "${trial}000" --fail-if-slower "$threshold" \
            --plugin "$solver" --cflags "-DPERCENT=0 $where" \
            --plugin "$solver" --cflags "-DPERCENT=$percent $where" "$@"
        slower=$((slower + (code == 1)))
        not_slower=$((not_slower + (code == 0)))
        undecided=$((undecided + (code == 4)))
    done
    echo "$name, $trials races at $threshold%: slower $slower, not slower $not_slower, could not tell $undecided"
}

# Usage: judge_pairs LABEL OLD NEW [STEP]. It compares each kept run OLD-n with NEW-(n + STEP).
judge_pairs() {
    pairs=0 failed=0
    while new=$runs/$3-$((pairs + 1 + ${4:-0})) && [ -d "$new" ]; do
        pairs=$((pairs + 1))
        outcome compare "$runs/$2-$pairs" "$new"
        cp "$runs/log" "$new.txt"
        failed=$((failed + (code == 1)))
    done
    echo "compare on times, $1: fails $failed of $pairs"
}

judge_unchanged_times() {
    judge_pairs 'unchanged quick runs' quick quick 1
}

judge_slower_times() {
    judge_pairs 'one maze in ten is slow' plain one-maze
    judge_pairs 'one size is slow' plain one-size
}

unchanged_times() {
    rm -rf "$runs"/quick-*
    for trial in $(seq $((trials + 1))); do
        bench "quick-$trial" --preset quick
    done
    judge_unchanged_times
}

# Usage: time_change NAME TRIAL PERCENT ONE_IN SIDE
time_change() {
    printf '#define PERCENT %s\n#define ONE_IN %s\n#define SIDE %s\n' "$3" "$4" "$5" >"$runs/change.h"
    bench "$1-$2" --maze backtracker --sizes 128,256 --mazes 32 --rounds 3 --seed "${2}000" \
        --solver gated --plugin "$solver" --cflags "-include $runs/change.h"
}

# A trial is three runs, so there are a quarter as many.
slower_times() {
    rm -rf "$runs"/plain-* "$runs"/one-maze-* "$runs"/one-size-*
    for trial in $(seq $(((trials + 3) / 4))); do
        time_change one-maze "$trial" 1900 10 0
        time_change plain "$trial" 0 1 0
        time_change one-size "$trial" 80 1 256
    done
    judge_slower_times
}

[ $# -gt 0 ] || set -- instructions race-unchanged race-slower race-one-maze race-one-size \
    times-unchanged times-slower
for part in "$@"; do
    echo "validating: $part" >&2
    case $part in
    instructions) instructions ;;
    race-unchanged) race "$part" 3 0 '' --sizes 64,128 ;;
    race-slower) race "$part" 3 6 '' --sizes 64,128 ;;
    race-one-maze) race "$part" 10 1900 -DONE_IN=10 --sizes 64,128 --mazes 32 ;;
    race-one-size) race "$part" 40 80 -DSIDE=256 --sizes 128,256 --mazes 16 ;;
    times-unchanged) unchanged_times ;;
    times-slower) slower_times ;;
    times-again) judge_unchanged_times && judge_slower_times ;;
    *)
        echo "validate-gates.sh: unknown part '$part'" >&2
        exit 2
        ;;
    esac
done

#!/bin/sh
# Usage: validate.sh
# Measures the harness itself: it should see no difference where there is none, and see a known one.
# It prints counts and judges nothing, because they depend on how quiet the machine is.
set -eu
build=${BUILD:-build}
plugins=$build/tests/plugins
runs=$(mktemp -d)
trap 'rm -rf "$runs"' EXIT

bench() {
    name=$1
    shift
    "$build/mazebench" bench --maze backtracker --no-charts --out "$runs/$name" "$@" \
        >"$runs/log" 2>&1 || { cat "$runs/log" >&2 && exit 1; }
}

# Usage: count LABEL CONDITION FILE..., over the second solver's rows of some summaries.
count() {
    label=$1 condition=$2
    shift 2
    awk -F, -v label="$label" '
        FNR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
        $at["solver"] ~ /#2$/ {
            ratio = $at["ratio"]; low = $at["ratio_low"]; high = $at["ratio_high"]
            total++; hits += ('"$condition"')
        }
        END { printf "%s: %d of %d\n", label, hits, total }' "$@"
}

for seed in $(seq 1000 1000 25000); do
    echo "comparisons with seed $seed" >&2
    set -- --sizes 128,256,512,1024 --seed "$seed"
    bench "self-$seed" "$@" --solver stack,stack
    bench "slow-$seed" "$@" --solver slowed --plugin "$plugins/slowed_0.so" --plugin "$plugins/slowed_5.so"
done
count 'stack against itself, the interval holds 1' 'low <= 1 && high >= 1' "$runs"/self-*/summary.csv
count 'stack against itself, the ratio is within 3% of 1' 'ratio >= 0.97 && ratio <= 1.03' "$runs"/self-*/summary.csv
count 'slowed by 5%, reported slower' 'low > 1' "$runs"/slow-*/summary.csv

alarms_0=0 alarms_25=0
for pair in $(seq 10); do
    echo "pair $pair of runs" >&2
    set -- --sizes 64,128,256,512,1024 --budget 0.4 --solver slowed --plugin
    bench "old-$pair" "$@" "$plugins/slowed_0.so"
    bench "same-$pair" "$@" "$plugins/slowed_0.so"
    bench "slower-$pair" "$@" "$plugins/slowed_25.so"
    "$build/mazebench" compare "$runs/old-$pair" "$runs/same-$pair" >"$runs/log" || alarms_0=$((alarms_0 + ($? == 1)))
    "$build/mazebench" compare "$runs/old-$pair" "$runs/slower-$pair" >"$runs/log" || alarms_25=$((alarms_25 + ($? == 1)))
done
echo "compare on unchanged runs, alarms: $alarms_0 of 10"
echo "compare on a 25% slow-down, alarms: $alarms_25 of 10"

#!/bin/sh
# Usage: styles.sh [FOLDER [SIDE [MAZES]]]
# Races each pair of plug-ins in examples/styles/ under gcc and clang, at -O0 and -O2. It installs
# nothing. FOLDER gets each run, styles.csv, the table and the chart.
set -eu
export LC_ALL=C
mazebench=${MAZEBENCH_BUILD:-build}/mazebench
folder=${1:-results/styles-$(date +%Y%m%d-%H%M%S)}
side=${2:-256}
mazes=${3:-32}
budget=0.3 # seconds for the rounds of one pair, build and family

# Usage: rows RUN PAIR COMPILER LEVEL
# Prints its rows of styles.csv, which are the second solver's. No field of these runs has a comma.
rows() {
    awk -F, -v OFS=, -v start="$2,$3,$("$3" -dumpversion | cut -d. -f1),$4" '
        { sub(/\r$/, "") }
        FNR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
        { maze = $at["maze"]; solver = $at["solver"] }
        FNR == NR { steps[maze, solver] += $at["steps"]; next }
        $at["ratio"] == "" {
            print "styles.sh: " solver " has no ratio on " maze "; see " FILENAME >"/dev/stderr"
            failed = 1
        }
        !(maze in baseline) { baseline[maze] = solver; next }
        {
            all_steps = steps[maze, baseline[maze]]
            print start, maze, $at["rows"], $at["ratio"], $at["ratio_low"], $at["ratio_high"],
                $at["cold_ratio"], $at["cold_ratio_low"], $at["cold_ratio_high"],
                (all_steps > 0 ? steps[maze, solver] / all_steps : "")
        }
        END { exit failed }' "$1/runs.csv" "$1/summary.csv"
}

# Usage: race PAIR BASELINE RIVAL BENCH_OPTION...
race() {
    pair=$1 baseline=examples/styles/$2 rival=examples/styles/$3
    shift 3
    case $rival in
    *.cpp) compilers='g++ clang++' ;;
    *) compilers='gcc clang' ;;
    esac
    for compiler in $compilers; do
        if ! command -v "$compiler" >/dev/null 2>&1; then
            case "$missing," in *" $compiler,"*) ;; *) missing="$missing, $compiler" ;; esac
            continue
        fi
        for level in O0 O2; do
            echo "Racing $pair, $compiler -$level" >&2
            run=$folder/$pair-$compiler-$level
            name=$(basename "${baseline%.*}" | tr _ -),$(basename "${rival%.*}" | tr _ -)
            if log=$(CC=$compiler CXX=$compiler "$mazebench" bench --plugin "$baseline" --plugin "$rival" \
                --solver "$name" --cflags "-$level" --mazes "$mazes" --budget $budget "$@" \
                --no-charts --out "$run" 2>&1); then
                rows "$run" "$pair" "$compiler" $level >>"$table" || code=1
            else
                printf '%s\n' "$log" >&2
                code=1
            fi
        done
    done
}

mkdir -p "$folder"
if [ -n "$(ls -A "$folder")" ]; then
    echo "styles.sh: $folder is not empty" >&2
    exit 2
fi
table=$folder/styles.csv
echo pair,compiler,version,level,maze,side,ratio,ratio_low,ratio_high,cold_ratio,cold_ratio_low,cold_ratio_high,step_ratio >"$table"
missing=
code=0

set -- --sizes "$side" --maze backtracker --maze kruskal --maze serpentine
race byte byte_stack.c byte_recursive.c "$@"
race array array_stack.c array_recursive.c "$@"
race vector vector_stack.cpp vector_recursive.cpp "$@"
race std-stack std_stack.cpp vector_recursive.cpp "$@"
# A corridor has nothing to cut off, and cycles make relaxation too slow for the full side.
race cut-off relax_plain.c relax_cutoff.c --sizes $((side / 4)) \
    --maze backtracker --maze backtracker:loops=0.1:turned=1 --maze backtracker:loops=0.5:turned=1

awk -F, -f scripts/styles.awk "$table" >"$folder/styles.txt"
[ -z "$missing" ] || echo "Not measured, as they are not installed:${missing#,}." >>"$folder/styles.txt"
cat "$folder/styles.txt"
[ $code = 0 ] || echo "Some races failed; see above." >&2
if [ "$(wc -l <"$table")" -eq 1 ]; then
    echo "styles.sh: nothing was measured" >&2
    exit 1
elif ! command -v gnuplot >/dev/null 2>&1; then
    echo "There is no chart, as gnuplot is not installed." >&2
else
    "$mazebench" report "$folder" >/dev/null
    echo "The chart is $folder/charts/styles.png" >&2
fi
exit $code

#!/bin/sh
# Usage: figures.sh [--check]
# Fills in the figures of the README and docs/ from results/reference. With --check it changes
# nothing, and fails where a page disagrees.
#
# A page marks a figure as <!--NAME:ARGUMENT:...-->text<!--/-->, and figure_NAME below gives the text.
# shellcheck disable=SC2016,SC2317 # awk has its own $, and the figure_ functions are called by name
set -eu
export LC_ALL=C
mazebench=${MAZEBENCH_BUILD:-build}/mazebench
reference=results/reference
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Usage: values FILE COLUMNS [KEY=VALUE]...
# Prints those columns of each row that matches. If none does, the script fails at its end.
values() {
    file=$1 columns=$2
    shift 2
    awk -F, -v columns="$columns" -v keys="$*" '
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
        {
            for (k = split(keys, key, " "); k > 0; k--) {
                equals = index(key[k], "=")
                if ($at[substr(key[k], 1, equals - 1)] != substr(key[k], equals + 1)) next
            }
            count = split(columns, column, ",")
            for (i = 1; i <= count; i++) printf "%s%s", $at[column[i]], i < count ? " " : "\n"
            found = 1
        }
        END { if (!found) print "figures.sh: " FILENAME " has no row with " keys >"/dev/stderr"; exit !found }
    ' "$reference/$file" || touch "$scratch/missing"
}

# Usage: show AWK_EXPRESSION, on the fields of each line. See figures.awk for its functions.
show() {
    awk "$(cat scripts/figures.awk) { printf \"%s\", $1 }"
}

# The least and the greatest of all the numbers, as "1.2 to 3.4".
span() {
    tr ' ' '\n' | grep . | sort -g | sed -n '1p;$p' | paste -s -d ' ' |
        show 'rounded($1) (rounded($1) == rounded($2) ? "" : " to " rounded($2))'
}

# Empty input stays empty, so that it is noticed.
fenced() {
    text=$(cat)
    [ -z "$text" ] || printf '\n```text\n%s\n```\n' "$text"
}

# Usage: family SHORT_NAME, as a marker cannot hold a colon.
family() {
    case $1 in
    cycles) echo backtracker:loops=0.1 ;;
    turned) echo backtracker:loops=0.1:turned=1 ;;
    *) echo "$1" ;;
    esac
}

# Usage: summary COLUMNS MAZE SIDE SOLVER
summary() {
    values summary.csv "$1" "maze=$(family "$2")" "rows=$3" "solver=$4"
}

figure_machine() {
    for key in cpu architecture compiler; do
        sed -n "s/^  \"$key\": \"\(.*\)\",\$/\1/p" "$reference"/environment.json
    done | paste -s -d , | sed 's/,/, /g; s/GNU/gcc/'
}

# Usage: figure_answer FOLDER CHART, where the chart is any one of the run's, as drawing all takes long.
figure_answer() {
    "$mazebench" report "$reference/$1" --brief --out "$scratch/answer" --chart "$2" 2>/dev/null |
        grep -v '^The full report' | fenced
    rm -rf "$scratch/answer"
}

# Usage: figure_answer_opening FOLDER CHART, for the answer's first paragraph alone.
figure_answer_opening() {
    figure_answer "$@" | awk -v RS= 'NR == 1' | grep -v '^```' | fenced
}

figure_value() {
    summary "$@" | show 'rounded($1)'
}

# Usage: figure_charted MAZE SIDE SOLVER, which is a ratio in the headline chart.
figure_charted() {
    summary ratio "$@" | show 'as_charted($1)'
}

# Usage: figure_ratios SIDE
figure_ratios() {
    mazes='backtracker kruskal serpentine turned'
    printf '\n| Solver |'
    for maze in $mazes; do printf ' `%s` |' "$(family "$maze")"; done
    printf '\n|---|---|---|---|---|\n| `stack` |'
    for maze in $mazes; do summary time_ns "$maze" "$1" stack | show '" " rounded($1 / 1e6) " ms |"'; done
    for solver in recursive relax relax-stack bfs bfs-fast; do
        printf '\n| `%s` |' "$solver"
        for maze in $mazes; do
            summary status,ratio,ratio_low,ratio_high "$maze" "$1" "$solver" |
                show '" " ($1 == "ok" ? interval($2, $3, $4) : "too slow") " |"'
        done
    done
    echo
}

figure_twins() {
    printf '\n| Maze | `recursive`, repeated solve | first solve | `recursive-textbook`, repeated solve | first solve |\n|---|---|---|---|---|\n'
    for place in 'backtracker 256' 'turned 256' 'serpentine 64' 'serpentine 2048'; do
        printf '| `%s`, side %s |' "$(family "${place% *}")" "${place#* }"
        for solver in recursive recursive-textbook; do
            for ratio in twin_ratio twin_cold_ratio; do
                summary "$ratio,${ratio}_low,${ratio}_high" "${place% *}" "${place#* }" "$solver" |
                    show '" " interval($1, $2, $3) " |"'
            done
        done
        echo
    done
}

figure_slopes() {
    printf '\n| Family | `stack` | `relax` |\n|---|---|---|\n'
    for maze in backtracker kruskal cycles turned; do
        printf '| `%s` |' "$(family "$maze")"
        for solver in stack relax; do
            values fits.csv exponent,most_tiles "maze=$(family "$maze")" solver="$solver" metric=steps |
                show 'sprintf(" %.2f, to side %d |", $1, sqrt($2))'
        done
        echo
    done
}

figure_peers() {
    printf '\n| Family, at side 4001 | Boost | `bfs` | `bfs-fast` | Speed-up of `bfs-fast` over Boost |\n|---|---|---|---|---|\n'
    for maze in $(values peers/summary.csv maze solver=boost); do
        printf '| `%s` |' "$maze"
        values peers/summary.csv time_ns "maze=$maze" | show '" " rounded($1 / 1e6) " ms |"'
        values peers/summary.csv ratio,ratio_high,ratio_low "maze=$maze" solver=bfs-fast |
            show '" " interval(1 / $1, 1 / $2, 1 / $3) " |\n"'
    done
}

# Usage: figure_draws FAMILY
figure_draws() {
    values generators/generators.csv cell_draws "maze=$1" rows=4001 | show 'rounded($1)'
}

# Usage: figure_dead_ends FAMILY
figure_dead_ends() {
    values generators/generators.csv dead_end_share "maze=$1" rows=4001 | show 'sprintf("%.1f", 100 * $1)'
}

# Usage: figure_style_span COLUMN LEVEL, over the pairs and compilers on the two ordinary mazes.
figure_style_span() {
    for maze in backtracker kruskal; do
        values styles/styles.csv "pair,$1" maze="$maze" "level=$2" | sed '/^cut-off/d; s/.* //'
    done | span
}

figure_languages() {
    fenced <"$reference"/languages/languages.txt
}

# Usage: figure_validation PART
figure_validation() {
    fenced <"$reference/validation/$1.txt"
}

# Usage: figure_depth SOLVER KIBIBYTES [BUILD]
figure_depth() {
    values stress/limits.csv max_depth "solver=$1" "stack_limit_bytes=$(($2 * 1024))" "build=${3:-default}" |
        show 'grouped($1)'
}

# Usage: figure_frame SOLVER [BUILD]
figure_frame() {
    values stress/limits.csv bytes_per_level "solver=$1" stack_limit_bytes=8388608 "build=${2:-default}" | show '$1'
}

# Usage: figure_safe_side SOLVER KIBIBYTES
figure_safe_side() {
    values stress/safety.csv safe_side "solver=$1" "stack_limit_bytes=$(($2 * 1024))" | show '$1'
}

# Usage: figure_first_overflow KIBIBYTES FAMILY
figure_first_overflow() {
    for table in overflow edges; do
        tail -n +2 "$reference/stress/$table.csv"
    done | awk -F, -v bytes=$(($1 * 1024)) -v maze="$2" '
        $1 == maze && $4 == "recursive" && $5 == bytes && $8 > 0 && (!least || $2 < least) { least = $2 }
        END { printf "%s", least ? least : "none tried" }'
}

figure_limits() {
    printf '\n| Stack | Longest corridor | Always safe | `room` | `serpentine` | `backtracker` |\n|---|---|---|---|---|---|\n'
    for size in 64 128 1024 8192 65536; do
        printf '| %s | %s | %s |' "$(numfmt --to=iec $((size * 1024)) | sed 's/\.0//')" \
            "$(figure_depth recursive "$size")" "$(figure_safe_side recursive "$size")"
        for maze in room serpentine backtracker; do printf ' %s |' "$(figure_first_overflow "$size" "$maze")"; done
        echo
    done
}

# Usage: filled_in PAGE
filled_in() {
    grep -o '<!--[a-z_]*[^ <>/]*-->' "$1" | sed 's/<!--//; s/-->//' | sort -u >"$scratch/markers"
    while read -r marker; do
        # shellcheck disable=SC2046 # the marker's parts are the words of the call
        set -- "$1" $(echo "$marker" | tr : ' ')
        (name=$2 && shift 2 && "figure_$name" "$@") >"$scratch/figure-$marker"
        [ -s "$scratch/figure-$marker" ] || { echo "figures.sh: $1: $marker is empty" >&2 && exit 2; }
    done <"$scratch/markers"
    awk -v folder="$scratch" -f scripts/fill-in.awk "$1"
}

code=0
for page in README.md docs/*.md; do
    filled_in "$page" >"$scratch/page"
    if [ "${1:-}" != --check ]; then
        cp "$scratch/page" "$page"
    elif ! diff -u "$page" "$scratch/page"; then
        echo "figures.sh: $page disagrees with $reference; run scripts/figures.sh" >&2
        code=1
    fi
done
[ ! -e "$scratch/missing" ] || code=2
exit $code

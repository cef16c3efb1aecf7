#!/bin/sh
# Usage: languages.sh [FOLDER]
# Finds the recursion limit of each language in examples/programs/ whose tools are installed, and
# what recursion costs there. It installs nothing. FOLDER gets each run, languages.csv and the chart.
set -eu
# shellcheck source=scripts/example-programs.sh
. scripts/example-programs.sh
export LC_ALL=C

folder=${1:-results/languages-$(date +%Y%m%d-%H%M%S)}
family=backtracker
side=1536

# Usage: with_raised_limit LANGUAGE COMMAND
# A search that is long enough to time is too deep for most languages. C and Rust need only the
# larger stack that every race gets, and Go needs nothing.
with_raised_limit() {
    case $1 in
    Python)
        raise='import sys; sys.setrecursionlimit(10**7); exec(open(sys.argv[1]).read())'
        echo "${2% *} -c '$raise' ${2##* }"
        ;;
    Java) echo "java -Xss256m ${2#java }" ;;
    JavaScript) echo "node --stack-size=250000 ${2#node }" ;;
    *) echo "$2" ;;
    esac
}

# Usage: field FILE SOLVER COLUMN
# The columns that this is asked for come before any that may hold a comma, or are the last.
field() {
    awk -F, -v solver="$2" -v name="$3" '
        { sub(/\r$/, "") }
        NR == 1 { for (i = 1; i <= NF; i++) place[$i] = i; next }
        $place["solver"] == solver { print $place[name]; exit }' "$1"
}

# Usage: run NAME COMMAND OPTION...
run() {
    name=$1
    shift
    "$mazebench" "$@" --no-charts --out "$folder/$name" >"$folder/$name.log" 2>&1 || {
        cat "$folder/$name.log" >&2
        return 1
    }
}

# Usage: measure LANGUAGE
# Prints its row of languages.csv.
measure() {
    recursive=$(build_example "$1" recursive) && stack=$(build_example "$1" stack) &&
        run "$1-limit" stress --program "$recursive" --name recursion --maze room --sizes 32 &&
        run "$1-race" bench --maze $family --sizes $side --stack 256M --budget 4 \
            --program "$(with_raised_limit "$1" "$stack")" --name explicit \
            --program "$(with_raised_limit "$1" "$recursive")" --name recursion || return
    printf '%s,%s' "$1" "$(version_of "$1")"
    for column in max_depth max_depth_high cause; do
        printf ',%s' "$(field "$folder/$1-limit/limits.csv" recursion $column)"
    done
    printf ',%s' "$(field "$folder/$1-limit/safety.csv" recursion safe_side)"
    for column in ratio ratio_low ratio_high; do
        printf ',%s' "$(field "$folder/$1-race/summary.csv" recursion $column)"
    done
    for column in time_ns setup_ns; do
        printf ',%s' "$(field "$folder/$1-race/summary.csv" explicit $column)"
    done
    echo
}

mkdir -p "$folder"
if [ -n "$(ls -A "$folder")" ]; then
    echo "languages.sh: $folder is not empty" >&2
    exit 2
fi
table=$folder/languages.csv
echo language,version,max_depth,max_depth_high,cause,safe_side,ratio,ratio_low,ratio_high,stack_time_ns,stack_setup_ns >"$table"
left_out=
code=0
for language in $LANGUAGES; do
    if tool=$(missing_tool "$language"); then
        left_out="$left_out, $language (no $tool)"
        continue
    fi
    echo "Measuring $language" >&2
    if ! measure "$language" >>"$table"; then
        left_out="$left_out, $language (it failed; see above)"
        code=1
    fi
done

# shellcheck disable=SC3045 # dash, bash and busybox all have it
awk -F, -v stack="$(ulimit -s)" -v maze="$family at side $side" -f scripts/languages.awk "$table"
[ -z "$left_out" ] || echo "Not measured:${left_out#,}."
if ! command -v gnuplot >/dev/null 2>&1; then
    echo "There is no chart, as gnuplot is not installed." >&2
elif [ "$(wc -l <"$table")" -gt 1 ]; then
    "$mazebench" report "$folder" >/dev/null
    echo "The chart is $folder/charts/languages.png" >&2
fi
exit $code

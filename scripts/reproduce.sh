#!/bin/sh
# Usage: reproduce.sh [OPTION]...
# What `make reproduce` runs: it repeats the reference's stress run, its counts and its sweep, and
# each ends with its table of claims. It then draws the two sweeps side by side. Any options go to
# the sweep. REFERENCE names another folder.
set -u
mazebench=${MAZEBENCH_BUILD:-build}/mazebench
reference=${REFERENCE:-results/reference}
worst=0

# Every part runs even if one before it failed, so that all the claims are seen.
repeat() {
    command=$1 folder=$2
    shift 2
    printf '\nRepeating %s\n' "$folder" >&2
    "$mazebench" "$command" --from "$folder" --brief "$@"
    code=$?
    [ "$code" -le 128 ] || exit "$code"
    [ "$code" -le "$worst" ] || worst=$code
}

# Usage: folder_of_sweep [OPTION]...
# Prints the folder that the options name, or else the newest run's.
folder_of_sweep() {
    named=results/$(readlink results/latest) previous=
    for word in "$@"; do
        case $previous in --out | -o) named=$word ;; esac
        case $word in --out=*) named=${word#--out=} ;; esac
        previous=$word
    done
    printf '%s\n' "$named"
}

[ ! -d "$reference/stress" ] || repeat stress "$reference/stress"
if [ -d "$reference/counts" ]; then
    # Valgrind is optional. Without it, the steps and lengths of that run are still confirmed.
    if command -v valgrind >/dev/null; then
        repeat bench "$reference/counts"
    else
        repeat bench "$reference/counts" --allow-missing
    fi
fi
repeat bench "$reference" "$@"

# A sweep that ended in an error may have no folder of its own.
if [ "$code" -ne 2 ]; then
    results=$(folder_of_sweep "$@")
    printf '\nDrawing %s beside %s\n' "$results" "$reference" >&2
    "$mazebench" report "$reference" "$results" --out "$results/side-by-side" || worst=2
fi
exit "$worst"

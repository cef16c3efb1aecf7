#!/bin/sh
# Usage: reference.sh [PART]...
# Remakes parts of results/reference, and then the figures in the manual. Run nothing else meanwhile.
set -eu
mazebench=${MAZEBENCH_BUILD:-build}/mazebench
[ $# -gt 0 ] || set -- bench stress counts generators peers styles languages validation

# A part takes its place only once it is whole.
for part in "$@"; do
    new=results/new-reference-$part target=results/reference/$part
    rm -rf "$new"
    case $part in
    bench)
        scripts/bench.sh --out "$new"
        target=results/reference
        ;;
    stress) "$mazebench" stress --out "$new" ;;
    counts) scripts/counts.sh --out "$new" ;;
    generators) "$mazebench" bench-generators --out "$new" ;;
    peers) scripts/bench-peers.sh --out "$new" ;;
    styles)
        scripts/styles.sh "$new"
        rm -rf "$target"
        ;;
    languages)
        scripts/languages.sh "$new" >"$new.txt"
        mv "$new.txt" "$new/languages.txt"
        find "$new" -mindepth 1 -maxdepth 1 ! -name 'languages.*' ! -name charts -exec rm -r {} + # they hold local paths
        ;;
    validation)
        mkdir "$new"
        scripts/validate.sh >"$new/intervals.txt"
        scripts/validate-gates.sh >"$new/gates.txt"
        ;;
    *)
        echo "reference.sh: unknown part '$part'" >&2
        exit 2
        ;;
    esac
    rm -f "$new"/*samples.csv "$new"/*/*samples.csv # too large to keep
    mkdir -p "$target"
    rm -rf "$target/charts"
    mv "$new"/* "$target"
    rmdir "$new"
done
scripts/figures.sh

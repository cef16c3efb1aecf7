#!/bin/sh
# Usage: fuzz.sh SECONDS [PARSER]...
# Fuzzes each parser for that long under the sanitizers, starting from its folder of fixtures.
set -eu
seconds=$1
shift
[ $# -gt 0 ] || set -- grid array drawing hex map png typed scenario run_v1
folder=${MAZEBENCH_BUILD:-build}/fuzz
cmake -S . -B "$folder" -DCMAKE_C_COMPILER=clang -DMAZEBENCH_FUZZ=ON \
    -DCMAKE_C_FLAGS='-g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all' >/dev/null
cmake --build "$folder" --parallel "$(nproc)" --target fuzz_parsers >/dev/null

# shellcheck disable=SC2016 # for the inner shell
printf '%s\n' "$@" | xargs -P "$(nproc)" -I{} sh -c '
    mkdir -p "$1/corpus/$3"
    PARSER=$3 "$1/tests/fuzz_parsers" -max_total_time="$2" -timeout=10 -max_len=2048 \
        -rss_limit_mb=6000 -artifact_prefix="$1/$3-" "$1/corpus/$3" "tests/fixtures/$3" >"$1/$3.log" 2>&1
    status=$?
    echo "$3: $(tail -n 1 "$1/$3.log")"
    [ $status = 0 ] || echo "$3 failed; see $1/$3.log"
    exit $status' fuzz "$folder" "$seconds" {}

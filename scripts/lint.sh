#!/bin/sh
# Usage: lint.sh [--fix]
# Runs clang-format, shellcheck and clang-tidy on all code. With --fix it only reformats.
set -eu
code() {
    find include src gen bench cli examples tests -type f \( -name '*.c' -o -name "$1" -o -name "${2:-$1}" \) -print0
}

if [ "${1:-}" = --fix ]; then
    code '*.h' '*.cpp' | xargs -0 clang-format -i
    exit
fi
code '*.h' '*.cpp' | xargs -0 clang-format --dry-run --Werror
shellcheck --external-sources .ci/run scripts/*.sh scripts/completion.bash tests/*.sh tests/page/*.sh \
    examples/recipes/*.sh

# A folder of its own, so that the flags are clang's.
folder=${MAZEBENCH_BUILD:-build}/lint
cmake -S . -B "$folder" -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ \
    -DMAZEBENCH_PEERS=ON >/dev/null
cmake --build "$folder" --target mazebench_build_info >/dev/null
# The LeetCode solution compiles only inside its driver, and is linted there.
code '*.cpp' | grep -zv 'leetcode/solution' |
    xargs -0 -n 1 -P "$(nproc)" clang-tidy -p "$folder" --quiet >"$folder/log" 2>&1 || {
    grep -v 'warnings\? generated' "$folder/log"
    exit 1
}

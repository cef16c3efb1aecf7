#!/bin/sh
# Usage: skipped-tests.sh [LIST]
# Prints each test that the last `make test` skipped, with its reason. Given a file that lists the
# tests that may skip, one to a line, it fails if any other did.
set -eu
log=${MAZEBENCH_BUILD:-build}/Testing/Temporary/LastTest.log

LIST=${1:-} awk '
    BEGIN {
        list = ENVIRON["LIST"]
        while (list != "" && (getline name < list) > 0)
            allowed[name] = 1
    }
    /^\[ RUN +\] / { running = $NF; reason = "it gave no reason" }
    /^\[  REASON  \] / { reason = substr($0, index($0, "] ") + 2) }

    # cmocka names each skipped test once more in its summary, when no test is running.
    /^\[  SKIPPED \] / && $NF == running {
        is_allowed = list == "" || running in allowed
        printf "%s %s: %s\n", is_allowed ? "Skipped" : "SKIPPED, and not in " list ":", running, reason
        failed = failed || !is_allowed
        running = ""
    }
    END { exit failed }
' "$log"

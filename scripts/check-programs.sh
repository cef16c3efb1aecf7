#!/bin/sh
# Usage: check-programs.sh [OPTION]...
# Runs each language's linter on examples/programs/, and then `mazebench check`, with these options,
# on all twelve. A missing tool is a failure.
set -eu
# shellcheck source=scripts/example-programs.sh
. scripts/example-programs.sh

# Usage: lint LANGUAGE recursive|stack
lint() {
    case $1 in
    C) cc -std=c17 -O2 -Wall -Wextra -Wshadow -pedantic -Werror -c "$sources/$2.c" -o /dev/null ;;
    Python)
        pyflakes3 "$sources/$2.py"
        mypy --strict --no-error-summary --cache-dir "$built/mypy" "$sources/$2.py"
        ;;
    Java) javac -Xlint:all -Werror -d "$built" "$sources/$(java_class "$2").java" ;;
    JavaScript)
        # Debian keeps eslint's modules where only its own build of Node looks.
        NODE_PATH=/usr/share/nodejs eslint --format unix --max-warnings 0 "$sources/$2.js"
        ;;
    Go)
        go vet "$sources/$2.go"
        gofmt "$sources/$2.go" | diff "$sources/$2.go" -
        ;;
    Rust) rustc -D warnings --edition 2021 --emit metadata --out-dir "$built" "$sources/$2.rs" ;;
    esac
}

# leetcode/ is left out: its files lack their imports on purpose.
pyflakes3 examples/recipes/*.py
mypy --strict --no-error-summary --cache-dir "$built/mypy" examples/recipes/*.py

for language in $LANGUAGES; do
    if tool=$(missing_tool "$language"); then
        echo "check-programs.sh: $language needs $tool" >&2
        exit 2
    fi
    for search in recursive stack; do
        command=$(build_example "$language" "$search")
        lint "$language" "$search"
        set -- "$@" --program "$command" --name "$language-$search"
    done
done
"$mazebench" check "$@"

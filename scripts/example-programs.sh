# shellcheck shell=sh disable=SC2034 # the scripts that source this use its variables
# How to build and run examples/programs/. languages.sh and check-programs.sh source this.

LANGUAGES='C Python Java JavaScript Go Rust'
sources=examples/programs
built=${MAZEBENCH_BUILD:-build}/programs
mazebench=${MAZEBENCH_BUILD:-build}/mazebench

# Usage: tools_of LANGUAGE
tools_of() {
    case $1 in
    C) echo cc ;;
    Python) echo python3 ;;
    Java) echo javac java ;;
    JavaScript) echo node ;;
    Go) echo go ;;
    Rust) echo rustc ;;
    esac
}

# Usage: missing_tool LANGUAGE
# Prints the first tool that is not installed, and fails if all are.
missing_tool() {
    for tool in $(tools_of "$1"); do
        command -v "$tool" >/dev/null 2>&1 || {
            echo "$tool"
            return 0
        }
    done
    return 1
}

# Usage: version_of LANGUAGE
version_of() {
    case $1 in
    C) cc -dumpfullversion -dumpversion ;;
    Python) python3 --version ;;
    Java) javac -version ;;
    JavaScript) node --version ;;
    Go) go version ;;
    Rust) rustc --version ;;
    esac 2>&1 | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1
}

java_class() {
    case $1 in
    recursive) echo Recursive ;;
    stack) echo Stack ;;
    esac
}

# Usage: build_example LANGUAGE recursive|stack
# Builds it as its users would for speed, and prints the command that runs it.
build_example() {
    mkdir -p "$built"
    case $1 in
    C) cc -O2 "$sources/$2.c" -o "$built/$2-c" && echo "'$built/$2-c'" ;;
    Python)
        # A version manager's python3 is a script, whose start-up is not Python's.
        echo "'$(python3 -c 'import sys; print(sys.executable)')' $sources/$2.py"
        ;;
    Java)
        javac -d "$built" "$sources/$(java_class "$2").java" &&
            echo "java -cp '$built' $(java_class "$2")"
        ;;
    JavaScript) echo "node $sources/$2.js" ;;
    Go) go build -o "$built/$2-go" "$sources/$2.go" && echo "'$built/$2-go'" ;;
    Rust) rustc -O --edition 2021 "$sources/$2.rs" -o "$built/$2-rust" && echo "'$built/$2-rust'" ;;
    esac
}

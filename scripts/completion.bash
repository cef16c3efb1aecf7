# shellcheck shell=bash
# Bash completion for mazebench. It asks the program, so it knows every command, option and solver.

_mazebench() {
    local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} choices=
    if ((COMP_CWORD == 1)); then
        choices="--help --version $("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p')"
    elif [[ $word == -* ]]; then
        choices=$("$program" "$command" --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    else
        case $previous in
        --solver) choices=$("$program" list | sed -n '2,/^$/s/ .*//p') ;;
        --maze | gen) choices=$("$program" list | sed '1,/^Family/d; s/ .*//') ;;
        --preset) choices='quick default full' ;;
        --format) choices='text matrix map png svg csv json' ;;
        --print) choices='marks distances trace' ;;
        --answer) choices='moves tiles length tile-count yes-no area components none' ;;
        --input) choices='judge text matrix' ;;
        --short-rows) choices='open wall' ;;
        --goal) choices='last-row border' ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _mazebench mazebench

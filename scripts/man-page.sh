#!/bin/sh
# Usage: man-page.sh PROGRAM OUTPUT
# Makes the man page from the program's own help, so that the two cannot disagree.
set -eu
program=$1

as_roff() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/^[.']/\\\\\&&/"
}

{
    printf '.TH MAZEBENCH 1 "" "%s"\n' "$("$program" --version)"
    printf '.SH NAME\nmazebench \\- generate mazes, solve them and measure search methods\n'
    printf '.SH DESCRIPTION\n.nf\n'
    "$program" --help | as_roff
    printf '.fi\n.SH COMMANDS\n'
    "$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p' | while read -r command; do
        printf '.SS %s\n.nf\n' "$command"
        "$program" "$command" --help | as_roff
        printf '.fi\n'
    done
    printf '.SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf set, mazes are drawn without colour.\n'
    printf '.SH SEE ALSO\n.BR gnuplot (1),\nand the manual in\n.IR share/doc/mazebench/docs .\n'
} >"$2"

# Prints languages.csv as a table. languages.sh sets `stack`, in KiB, and `maze`.

function grouped(count) {
    while (count ~ /[0-9][0-9][0-9][0-9]/)
        sub(/[0-9][0-9][0-9]($|,)/, ",&", count)
    return count
}

function depth(low, high) {
    if (low == "")
        return "no overflow"
    return grouped(low) (high + 0 > low + 0 ? " to " grouped(high) : "")
}

# The error's own name, from a sentence such as "Java threw StackOverflowError".
function death(cause) {
    if (cause ~ /SIGSEGV/)
        return "SIGSEGV"
    if (match(cause, /[A-Z][A-Za-z]*Error/))
        return substr(cause, RSTART, RLENGTH)
    if (match(cause, /fatal error|aborted/))
        return substr(cause, RSTART, RLENGTH)
    return cause == "" ? "-" : cause
}

function cost(ratio, low, high) {
    if (ratio == "")
        return "-"
    return sprintf("%.2f", ratio) (low == "" ? "" : sprintf(" (%.2f to %.2f)", low, high))
}

BEGIN {
    layout = "%-19s %22s %9s  %-18s  %-19s %6s\n"
    printf layout, "language", "greatest depth", "safe side", "how it dies", "recursion's cost", "set-up"
}

NR > 1 {
    share = $10 > 0 && $11 != "" ? sprintf("%.0f%%", 100 * $11 / $10) : "-"
    printf layout, $1 " " $2, depth($3, $4), $6 == "" ? "-" : $6, death($5), cost($7, $8, $9), share
}

END {
    print ""
    print "Depth: at default settings, with ulimit -s " stack ". A range is a limit that moves between runs."
    print "Cost: the whole process's time as a ratio to the explicit stack's, with its 95% confidence"
    print "interval, on " maze " and with the limit raised. Set-up: the share of the"
    print "explicit stack's time that is start-up and reading. A large share pulls the cost towards 1."
}

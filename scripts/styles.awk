# Prints styles.csv as a table: a line for each pair and build, and two columns for each maze.

function figure(ratio, high) {
    if (ratio == "")
        return "-"
    return sprintf("%.2f", ratio) (high == "" ? "" : sprintf(" +-%.0f%%", 100 * (high / ratio - 1)))
}

function show(label, build, cells,    text) {
    text = sprintf("%-11s%-16s%s", label, build, cells)
    sub(/ +$/, "", text)
    print text
}

function show_part(part, heading,    i) {
    if (!(part in line_count))
        return
    print heading ", at side " side[part]
    show("", "", mazes[part])
    show("pair", "build", kinds[part])
    for (i = 1; i <= line_count[part]; i++)
        show(pair_of[part, i], build_of[part, i], cells_of[part, i])
    if (part == "cut-off")
        show("", "steps saved", saved)
    print ""
}

NR > 1 {
    part = $1 == "cut-off" ? $1 : "recursion"
    build = $2 " " $3 " -" $4
    if ($1 build != previous)
        line = ++line_count[part]
    previous = $1 build
    side[part] = $6
    pair_of[part, line] = $1
    build_of[part, line] = build
    cells_of[part, line] = cells_of[part, line] sprintf("%-11s%-13s", figure($7, $9), figure($10, $12))
    if (line == 1) {
        name = $5
        sub(/^backtracker:/, "", name)
        mazes[part] = mazes[part] sprintf("%-24s", name)
        kinds[part] = kinds[part] sprintf("%-11s%-13s", "warm", "first")
        if (part == "cut-off")
            saved = saved sprintf("%-24s", sprintf("%.0f%%", 100 * (1 - $13)))
    }
}

END {
    show_part("recursion", "Recursion's time as a ratio to the explicit stack's")
    show_part("cut-off", "Relaxation's time with the cut-off, as a ratio to its time without")
    print "The explicit stack holds: byte, one byte per level; array, positions in a growing C array; vector,"
    print "positions and the next direction in std::vector; std-stack, positions in std::stack."
    print "Below 1, recursion or the cut-off is quicker. +- gives the 95% confidence interval. A first solve"
    print "has a fresh heap and stack."
}

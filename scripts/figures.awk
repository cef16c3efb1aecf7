# Numbers as the manual writes them, for figures.sh.

function grouped(count) {
    count = sprintf("%.0f", count)
    while (count ~ /[0-9][0-9][0-9][0-9]/)
        sub(/[0-9][0-9][0-9]($|,)/, ",&", count)
    return count
}

# Two significant digits, but three from 1 to 2.
function rounded(value,    unit) {
    if (value < 0.1)
        return sprintf("%.2g", value)
    if (value < 9.95)
        return sprintf(value < 1.995 ? "%.2f" : "%.1f", value)
    unit = 10 ^ (length(sprintf("%.0f", value)) - 2)
    return grouped(sprintf("%.0f", value / unit) * unit)
}

# Two significant digits, as the charts give a ratio.
function as_charted(value) {
    return value >= 1.095 && value < 9.95 ? sprintf("%.1f", value) : rounded(value)
}

function interval(value, low, high) {
    return rounded(value) " (" rounded(low) " to " rounded(high) ")"
}

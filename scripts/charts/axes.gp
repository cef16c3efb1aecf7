# Sets both ranges, with tics at round values: as many as the span has room for.
do for [axis in 'x y'] {
    low = value(axis.'_min'); high = value(axis.'_max'); unit = value(axis.'_unit')
    if (value(axis.'_is_log')) {
        slack = high / low < 2 ? 2 : axis eq 'x' ? 1.4 : 1.6
        low = low / slack; high = high * slack
        decades = log10(high / low)
        eval sprintf('set logscale %s; set %srange [low:high]; set %stics ()', axis, axis, axis)
        do for [i = -30:60] {
            if (unit eq 'bytes') {
                tic = 2.0**i
                wanted = i % (decades > 5 ? 5 : decades > 2 ? 2 : 1) == 0
            } else {
                tic = 10.0**((i + 30) / 3 - 10) * word('1 2 5', (i + 30) % 3 + 1)
                wanted = decades < 2.6 || i % (decades > 9 ? 6 : 3) == 0
            }
            if (wanted && tic >= low && tic <= high) {
                eval sprintf('set %stics add (in_unit(tic, unit) tic)', axis)
            }
        }
    } else {
        slack = high > low ? (high - low) * 0.04 : 1
        eval sprintf('set %srange [low - slack:high + slack]', axis)
        eval sprintf("set format %s '%s'", axis, unit eq 'percent' ? '%g%%' : '%g')
    }
}

# Sets both ranges from x_min to y_max, with tics at round values: as many as there is room for.
# Leaves the ends of the axes in x_from, x_to, y_from and y_to.

is_stretched = stretches_ratios && y_unit eq 'times'
tic_label(tic) = axis eq 'y' && hides_y_labels ? ' ' : in_unit(tic, unit)

do for [axis in 'x y'] {
    low = value(axis.'_min'); high = value(axis.'_max'); unit = value(axis.'_unit')
    if (axis eq 'y' && is_stretched) {
        bottom = level(low < 1 ? low : 1); span = level(high > 1.5 ? high : 1.5) - bottom
        y_from = bottom - 0.08 * span; y_to = bottom + 1.08 * span
        unset logscale y; set yrange [y_from:y_to]; set ytics (tic_label(1) 0)
        # Outwards from 1, the roundest first, each only if it stands clear of those placed.
        placed = '0.0'
        do for [tic in '10 2 100 10000 1000 5 1.5 3 20 1.2 0.1 0.5 0.01 0.0001 0.001 0.2 0.8'] {
            at = level(real(tic))
            crowded = sum [k = 1:words(placed)] (abs(real(word(placed, k)) - at) < span * 26 / plot_height)
            if (!crowded) {
                set ytics add (tic_label(real(tic)) at)
                placed = placed.sprintf(' %f', at)
            }
        }
        continue
    }
    if (unit eq 'side') {
        slack = high / low < 2 ? 2 : 1.4
        x_from = low / slack; x_to = high * slack
        set logscale x; set xrange [x_from:x_to]; set xtics ()
        if (has_round_sides) {
            # The roundest first, each only if it stands clear of those placed.
            placed = ''
            do for [digits in '10 20 50 30 70 15'] { do for [power = -1:4] {
                side = real(digits) * 10.0**power
                crowded = sum [k = 1:words(placed)] \
                    (2 * abs(log(side / word(placed, k))) < side_spacing * log(x_to / x_from))
                if (!crowded && side == floor(side) && side**2 >= x_from && side**2 <= x_to) {
                    set xtics add (sprintf('%.0f', side) side**2)
                    placed = placed.sprintf(' %f', side)
                }
            } }
            continue
        }
        previous = 0
        do for [tiles in x_values] {
            if (real(tiles) > previous * (x_to / x_from)**side_spacing) {
                set xtics add (sprintf('%.0f', sqrt(real(tiles))) real(tiles))
                previous = real(tiles)
            }
        }
        continue
    }
    if (!value(axis.'_is_log')) {
        slack = high > low ? (high - low) * 0.04 : 1
        if (axis eq 'y' && starts_at_zero) {
            set yrange [0:high * 1.12]
        } else {
            eval sprintf('set %srange [low - slack:high + slack]', axis)
        }
        eval sprintf("set format %s '%s'", axis, unit eq 'percent' ? '%g%%' : unit eq 'time' ? '%g ns' : '%g')
        continue
    }
    slack = high / low < 2 ? 2 : axis eq 'x' ? 1.4 : 1.6
    low = low / slack; high = high * slack
    eval sprintf('%s_from = low; %s_to = high', axis, axis)
    decades = log10(high / low)
    eval sprintf('set logscale %s; set %srange [low:high]; set %stics ()', axis, axis, axis)
    is_short = axis eq 'y' ? plot_height < 200 : is_narrow
    do for [i = -30:60] {
        if (unit eq 'bytes') {
            tic = 2.0**i
            wanted = i % (decades > (is_short ? 3.2 : 5) ? 5 : decades > (is_short ? 1.5 : 2) ? 2 : 1) == 0
        } else {
            tic = 10.0**((i + 30) / 3 - 10) * word('1 2 5', (i + 30) % 3 + 1)
            wanted = decades < (is_short ? 2 : 2.6) || i % (decades > (is_short ? 6 : 9) ? 6 : 3) == 0
        }
        if (wanted && tic >= low && tic <= high) {
            eval sprintf('set %stics add (tic_label(tic) tic)', axis)
        }
    }
}

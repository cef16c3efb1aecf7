# The headline: a row of panels for time and one for memory, with a column for each maze. A phone
# has the mazes one under the other. It is laid out small and drawn large, to read at 800 pixels wide.
load 'headline.data'
load 'style.gp'

wide = is_slide ? 1200.0 : 1000.0
png_zoom = 1.6
mazes = panels / 2
has_sizes = x_max > 1
has_ratios = baseline ne ''
x_unit = 'side'; stretches_ratios = 1
notes = (has_rings ? 'rings ' : '').'textbook paths'
set grid ytics linetype 1 linecolor rgb '#e4e4e4'

# Each label stands to the right of its panel, where no curve can cross it.
reason_of(i) = failure_of[i] <= 3 ? 'too slow' : meanings[failure_of[i]]
fate_of(p, i) = p > mazes || !failure_of[i] || end_x[i] == x_max ? '' : "\n".fitted('then '.reason_of(i))
fitted(text) = wrapped(text, label_size, label_room + 1)
joined(name, words) = text_width(name.' '.words, label_size) <= label_room + 1 ? name.' '.words \
    : words eq '' ? fitted(name) : fitted(name)."\n".fitted(words)
label_for(p, s, i) = has_curve(p, s) ? joined(name_of[s], note_of[i].(fate_of(p, i) ne '' ? ',' : '')).fate_of(p, i) \
    : failure_of[i] && p <= mazes ? joined(name_of[s].':', reason_of(i)) : ''
label_of(p, s) = label_for(p, s, block(p, s) + 1)
label_height(p, s) = greater(0, text_height(label_of(p, s), label_size) - 1)
labels_height(p) = sum [each = 1:series] label_height(p, each)
darker(colour) = colour - ((colour & 0xF8F8F8) >> 3)   # by an eighth, as pale type is hard to read
array label_y[series]

do for [format in formats] {
    heading = text_of('question')
    subtitle = has_ratios ? 'Multiples of what '.text_of('baseline').' takes. Lower is better. The scales are stretched near 1×.' \
                          : 'Time and memory of one solve. Lower is better.'
    eval begin_format
    columns = is_narrow ? 1 : mazes
    side_spacing = is_narrow ? 0.24 : columns == 1 ? 0.1 : 0.2
    margin = is_narrow ? 76 : 125
    cell_width = (width - margin) / columns

    label_size = is_narrow ? 11 : 13; label_room = 0
    do for [p = 1:panels] { do for [s = 1:series] {
        label_room = greater(label_room, text_width(name_of[s].' '.note_of[block(p, s) + 1].',', label_size))
    } }
    label_room = lesser(greater(label_room, text_width('stack overflow', label_size)), 0.44 * cell_width)

    footnote = ''
    do for [note in notes] {
        if (value(note) ne '') {
            footnote = footnote.(footnote eq '' ? '' : "\n").wrapped(text_of(note), small - 1 + is_narrow, width - 10)
        }
    }
    above = 28 * em; gap = 34 * em; below = 52 * em
    foot = text_height(footnote, small) + 6
    room = is_narrow ? 300 : (is_slide ? slide_height(width) : 780) - top - above - gap - below - foot
    memory_height = 0.4 * room   # a panel grows until its labels fit
    do for [p = 1:mazes] { memory_height = greater(memory_height, labels_height(p + mazes) - 12) }
    time_height = is_narrow ? 0.6 * room : room - memory_height
    do for [p = 1:mazes] { time_height = greater(time_height, greater(labels_height(p) - 12, 100)) }
    cell_height = above + time_height + gap + memory_height + below
    height = top + mazes / columns * cell_height + foot

    eval open_output
    set xtics offset 0, format eq 'png' ? 0.3 : 0.5   # SVG lines are taller
    do for [p = 1:panels] {
        unset label; unset arrow
        is_time = p <= mazes
        maze = (p - 1) % mazes
        plot_height = is_time ? time_height : memory_height
        upper = top + maze / columns * cell_height + above + (is_time ? 0 : time_height + gap)
        lower = upper + plot_height
        left = margin + (maze % columns) * cell_width
        right = left + cell_width - label_room - 12 * em
        set lmargin at screen across(left); set rmargin at screen across(right)
        set tmargin at screen down(upper); set bmargin at screen down(lower)

        # The mazes share their scales, and only the first of a row shows them.
        one = p - maze; other = one + mazes - 1
        y_min = lesser(y_min_of[one], y_min_of[other])
        y_max = greater(y_max_of[one], y_max_of[other])
        y_unit = has_ratios ? 'times' : is_time ? 'time' : 'bytes'
        has_figures = (sum [s = 1:series] has_curve(one, s) + has_curve(other, s)) > 0
        hides_y_labels = maze % columns > 0 || !has_figures
        load 'axes.gp'
        if (!has_sizes) { set xtics ('' 1) }

        if (p == 1) {
            eval add_heading
            set label footnote at screen 0.5, down(height - foot + 8) center font font(small - 1)
        }
        if (is_time) {
            shown = text_of(maze == 0 ? 'left_title' : 'right_title')
            set label shown at screen across(is_narrow ? width / 2 : left + cell_width * 0.35), down(upper - 17 * em) center \
                font font_to_fit(shown, is_narrow ? 14 : 17, is_narrow ? width - 10 : cell_width - 10)
        }
        if (!is_time && has_sizes) {
            set label 'maze side, in tiles' at screen across((left + right) / 2), down(lower + 33 * em) center textcolor rgb grey
        }
        if (!has_figures) { set label 'No figure to draw' at graph 0.5, 0.5 center textcolor rgb grey }
        if (maze % columns == 0) {
            set label (is_time ? 'Time' : 'Memory') at screen across(is_narrow ? 8 : 22), down((upper + lower) / 2) \
                center rotate by 90 font font(is_narrow ? 13 : 17)
        }

        # Labels, in pixels from the top. From the lowest up, each is lifted clear of the one below,
        # and leaves room for those above. A solver with no curve has the highest.
        scale(y) = is_stretched ? y : log(y)
        pixel_y(y) = lower - plot_height * (scale(level(y)) - scale(y_from)) / (scale(y_to) - scale(y_from))
        pixel_x(x) = left + (right - left) * log(x / x_from) / log(x_to / x_from)
        do for [s = 1:series] {
            i = block(p, s) + 1
            label_y[s] = label_of(p, s) eq '' ? -1 : end_y[i] > 0 ? pixel_y(end_y[i]) : 0
        }
        taken = lower + 8; still_needed = labels_height(p)
        do for [turn = 1:series] {
            s = 1
            do for [k = 1:series] { if (label_y[k] > label_y[s]) { s = k } }
            if (label_y[s] < 0) { break }
            i = block(p, s) + 1
            own = label_height(p, s); half_line = 0.5 * line_height(label_size)
            still_needed = still_needed - own
            taken = lesser(taken - own, greater(label_y[s] - half_line, upper - 4 + still_needed))
            set label label_of(p, s) at screen across(right + 7 * em), down(taken + half_line) left \
                font font(label_size) textcolor rgb darker(colour_of[s])
            if (end_y[i] > 0) {
                set arrow from screen across(pixel_x(end_x[i])), down(label_y[s]) to screen across(right + 5 * em), down(taken + half_line) \
                    nohead dashtype 3 linecolor rgb '#777777'
            }
            label_y[s] = -1
        }

        # The first curve is invisible: gnuplot fails on a plot with no valid point.
        plot level(y_min) with lines linetype nodraw, @add_intervals, \
            for [s = 1:series] $points index block(p, s) using 1:($5 > 0 ? level($2) : NaN) with points \
                pointtype 6 pointsize 1.5 * size_of(1) linewidth 1.5 linecolor rgb 'black', \
            for [s = series:1:-1] $points index block(p, s) using 1:(level($2)) with linespoints \
                linewidth 3 pointtype 7 pointsize 0.55 * size_of(1) * (is_hollow(1) ? 0.8 : 1) linecolor rgb colour_of[s]
    }
    unset multiplot
    unset output
}

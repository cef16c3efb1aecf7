# The headline: a row of panels for time and one for memory, with a column for each maze.
# It is laid out small and drawn large, so that it reads at 800 pixels wide.
load 'headline.data'
load 'style.gp'

width = is_slide ? 1200.0 : 1000.0
height = is_slide ? slide_height(width) : 780.0
zoom = 1.6
columns = panels / 2
has_sizes = x_max > 1
has_ratios = baseline ne ''
x_unit = 'side'; stretches_ratios = 1; side_spacing = columns == 1 ? 0.1 : 0.2

top = 122; gap = 46; foot = paths eq '' ? 62 : 96
time_height = (height - top - gap - foot) * 0.6
memory_height = (height - top - gap - foot) * 0.4
cell_width = (width - 125) / columns

label_size = 14; label_height = 23
label_of(p, s) = name_of[s].' '.note_of[block(p, s) + 1]
reason_of(m) = status_index(mark_status[m]) <= 3 ? 'too slow' : meanings[status_index(mark_status[m])]
darker(colour) = colour - ((colour & 0xF8F8F8) >> 3)   # by an eighth, as pale type is hard to read
is_short(i) = end_x[i] < x_max   # the curve stops before the largest size

# Each panel leaves room on its right for the longest label that stands there.
label_room = 0
do for [p = 1:panels] { do for [s = 1:series] {
    needed = text_width(label_of(p, s), label_size) + 14
    if (!is_short(block(p, s) + 1) && needed > label_room) { label_room = needed }
} }
if (label_room > cell_width / 2) { label_room = cell_width / 2 }

array label_y[series]
set grid ytics linetype 1 linecolor rgb '#e4e4e4'

do for [format in 'png svg'] {
    eval terminal_command(format)
    set xtics offset 0, format eq 'svg' ? 0.5 : 0.3   # SVG lines are taller
    heading = text_of('question')
    subtitle = has_ratios ? 'Multiples of what '.text_of('baseline').' takes. Lower is better. The scales are stretched near 1×.' \
                          : 'Time and memory of one solve. Lower is better.'
    set multiplot
    do for [p = 1:panels] {
        unset label; unset arrow
        is_time = p <= columns
        column = (p - 1) % columns
        plot_height = is_time ? time_height : memory_height
        upper = is_time ? top : top + time_height + gap
        lower = upper + plot_height
        left = 125 + column * cell_width
        right = left + cell_width - label_room - 14
        set lmargin at screen across(left); set rmargin at screen across(right)
        set tmargin at screen down(upper); set bmargin at screen down(lower)

        # The panels of a row share their scale, and only the first shows it.
        one = p - column; other = one + columns - 1
        y_min = y_min_of[one] < y_min_of[other] ? y_min_of[one] : y_min_of[other]
        y_max = y_max_of[one] > y_max_of[other] ? y_max_of[one] : y_max_of[other]
        y_unit = has_ratios ? 'times' : is_time ? 'time' : 'bytes'
        hides_y_labels = column > 0
        load 'axes.gp'
        if (!has_sizes) { set xtics ('' 1) }

        if (p == 1) {
            eval add_heading
            set label text_of('paths') at screen 0.5, down(height - 22) center \
                font font_to_fit(paths, 13, width - 30)
        }
        if (is_time) {
            shown = text_of(column == 0 ? 'left_title' : 'right_title')
            set label shown at screen across((left + right) / 2), down(upper - 16) center \
                font font_to_fit(shown, 17, right - left + 60)
        }
        if (!is_time && has_sizes) {
            set label 'maze side, in tiles' at screen across((left + right) / 2), down(lower + 45) center textcolor rgb grey
        }
        if (column == 0) {
            set label (is_time ? 'Time' : 'Memory') at screen across(22), down((upper + lower) / 2) \
                center rotate by 90 font font(17)
        }

        # Labels, in pixels from the top. From the lowest up, each is lifted clear of the one below.
        scale(y) = is_stretched ? y : log(y)
        pixel_y(y) = lower - plot_height * (scale(level(y)) - scale(y_from)) / (scale(y_to) - scale(y_from))
        pixel_x(x) = left + (right - left) * log(x / x_from) / log(x_to / x_from)
        do for [s = 1:series] { label_y[s] = end_y[block(p, s) + 1] > 0 ? pixel_y(end_y[block(p, s) + 1]) : -1 }
        ceiling = lower + label_height
        do for [turn = 1:series] {
            s = 1
            do for [k = 1:series] { if (label_y[k] > label_y[s]) { s = k } }
            if (label_y[s] < 0) { break }
            i = block(p, s) + 1
            y = label_y[s] < ceiling - label_height ? label_y[s] : ceiling - label_height
            x = pixel_x(end_x[i]) + 12
            if (is_short(i) && label_y[s] > ceiling - 2 * label_height && turn > 1) { y = y - label_height / 2 }
            shown = label_of(p, s)
            do for [m = marks:1:-1] {
                if (mark_panel[m] == p && mark_series[m] == s && mark_x[m] > end_x[i] && is_time) {
                    shown = label_of(p, s).', then '.reason_of(m)
                }
            }
            set label shown at screen across(x), down(y) left front textcolor rgb darker(colour_of[s]) \
                font font_to_fit(shown, label_size, left + cell_width - x - 4)
            ceiling = y; label_y[s] = -1
        }

        # The first curve is invisible: gnuplot fails on a plot with no valid point.
        plot level(y_min) with lines linetype nodraw, \
            for [s = 1:series] $points index block(p, s) using 1:(level($3)):(level($4)) with filledcurves \
                fillstyle transparent solid 0.14 noborder fillcolor rgb colour_of[s], \
            for [s = series:1:-1] $points index block(p, s) using 1:(level($2)) with linespoints \
                linewidth 3 pointtype 7 pointsize 0.55 * size_of(1) * (is_hollow(1) ? 0.8 : 1) linecolor rgb colour_of[s]
    }
    unset multiplot
    unset output
}

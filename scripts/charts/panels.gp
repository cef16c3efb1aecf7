# Draws a grid of panels, as PNG and as SVG. They share their axes unless `own_scales` is set.
# It needs `heading`, `y_label` and `y_unit` besides what style.gp sets.

rows = (panels + columns - 1) / columns
key_columns = columns == 1 ? 6 : columns == 2 ? 4 : 3
note_rows = has_notes ? (series + key_columns - 1) / key_columns : 0
key_rows = has_key && !has_notes ? (series + 6) / 7 : 0
top = 90
cell_width = (width - 50) / columns
cell_height = 62 + plot_height + 68 + 26 * note_rows
height = top + rows * cell_height + 30 * key_rows + 44.0
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set grid xtics ytics linetype 1 linecolor rgb '#e4e4e4'

statuses = 'timeout skipped stack_overflow out_of_memory crashed wrong'
array letters[6] = ['T', '–', 'O', 'M', 'C', 'W']
array meanings[6] = ['time-out', 'skipped', 'stack overflow', 'out of memory', 'crashed', 'wrong answer']
status_index(status) = int(sum [k = 1:6] (word(statuses, k) eq status ? k : 0))
footnote = marks ? 'Above a panel, in the solver’s colour:' : ''
do for [k = 1:6] {
    if ((sum [m = 1:marks] (status_index(mark_status[m]) == k)) > 0) {
        footnote = footnote.'  '.letters[k].' '.meanings[k].'.'
    }
}
if (has_rings) { footnote = footnote.'   Ringed: mostly set-up, not search.' }
if (has_earlier) { footnote = footnote.'   Dashed: the earlier run.' }

block(p, s) = (p - 1) * series + s - 1
add_key = "set label key_text at screen across(key_x), down(key_y) left font font(key_size) \
    point pointtype shape_of(s) pointsize size_of(s) linewidth 2 linecolor rgb colour_of[s] offset 0.7, -0.05"

do for [format in 'png svg'] {
    eval terminal_command(format)
    set xtics offset 0, format eq 'svg' ? 0.3 : 0   # SVG lines are taller
    set multiplot
    do for [p = 1:panels] {
        unset label; unset arrow
        if (own_scales) { y_min = y_min_of[p]; y_max = y_max_of[p] }
        if (own_scales || p == 1) { load 'axes.gp' }
        left = 50 + ((p - 1) % columns) * cell_width + 82
        right = left + cell_width - 104
        upper = top + ((p - 1) / columns) * cell_height + 62
        lower = upper + plot_height
        set lmargin at screen across(left); set rmargin at screen across(right)
        set tmargin at screen down(upper); set bmargin at screen down(lower)
        set label panel_title(p) at screen across((left + right) / 2), down(upper - 42) center font font(15)
        set label x_label at screen across((left + right) / 2), down(lower + 48) center textcolor rgb '#555555'

        if (p == 1) {
            set label heading at screen 0.5, down(32) center font font(21)
            set label subtitle at screen 0.5, down(68) center font font(13) textcolor rgb '#555555'
            set label footnote at screen 0.5, down(height - 22) center font font(13) textcolor rgb '#555555'
            do for [s = 1:(key_rows ? series : 0)] {
                key_text = name_of[s]; key_size = 15
                key_x = width / 2 + 210 * ((s - 1) % 7 - (series < 7 ? series : 7) / 2.0) + 40
                key_y = top + rows * cell_height + 14 + 30 * ((s - 1) / 7)
                eval add_key
            }
        }
        if ((p - 1) % columns == 0) {
            set label y_label at screen across(24), down((upper + lower) / 2) center rotate by 90 textcolor rgb '#555555'
        }
        do for [s = 1:(has_notes ? series : 0)] {
            note = note_of[block(p, s) + 1]
            key_text = name_of[s].(note eq '' ? '' : ': ').note; key_size = 11.5
            key_x = left - 56 + ((s - 1) % key_columns) * (cell_width - 24) / key_columns
            key_y = lower + 76 + 26 * ((s - 1) / key_columns)
            eval add_key
        }
        do for [m = 1:marks] {
            if (mark_panel[m] == p) {
                set label letters[status_index(mark_status[m])] at first mark_x[m], screen down(upper - 13) center \
                    offset 1.15 * mark_shift[m], 0 font font(13) textcolor rgb colour_of[mark_series[m]]
            }
        }
        do for [r = 1:rules] {
            if (rule_panel[r] == 0 || rule_panel[r] == p) {
                set arrow from graph 0, first rule_y[r] to graph 1, first rule_y[r] nohead dashtype 2 linecolor rgb '#666666'
                set label rule_label[r] at graph 0.01, first rule_y[r] offset 0, 0.45 font font(10.5) textcolor rgb '#555555'
            }
        }

        # The first curve is invisible: gnuplot fails on a plot with no valid point.
        plot y_min with lines linetype nodraw, \
            for [s = 1:series] $points index block(p, s) using 1:3:4 with filledcurves \
                fillstyle transparent solid 0.18 noborder fillcolor rgb colour_of[s], \
            for [s = 1:series] $earlier index block(p, s) using 1:2 with lines \
                dashtype 2 linewidth 2 linecolor rgb colour_of[s], \
            for [s = 1:series] $points index block(p, s) using 1:($5 > 0 ? $2 : NaN) with points \
                pointtype 6 pointsize 2.2 * size_of(1) linecolor rgb '#888888', \
            for [s = series:1:-1] $points index block(p, s) using 1:2 with linespoints \
                linewidth 2 pointtype shape_of(s) pointsize size_of(s) linecolor rgb colour_of[s]
    }
    unset multiplot
    unset output
}

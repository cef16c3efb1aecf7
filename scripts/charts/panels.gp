# Draws a grid of panels, as PNG and as SVG. They share their axes unless `own_scales` is set.
# It needs `heading`, `y_label` and `y_unit` besides what style.gp sets.

if (is_slide && panels > 2) { has_notes = 0 }   # a key under each panel would leave no room
rows = (panels + columns - 1) / columns
key_columns = columns == 1 ? 6 : columns == 2 ? 4 : 3
note_rows = has_notes ? (series + key_columns - 1) / key_columns : 0
key_length = is_slide ? 6 : 7
key_rows = has_key && !has_notes ? (series + key_length - 1) / key_length : 0
if (columns > (is_slide ? 2 : 3)) { side_spacing = 0.2 }
top = 90
cell_width = (width - 50) / columns
foot = 30 * key_rows + 44.0
above = is_slide && !marks && !rules ? 40 : 58
below = 68 + 26 * note_rows
if (is_slide) {
    plot_height = (slide_height(width) - top - foot) / rows - above - below
    if (plot_height < 60) { plot_height = 60 }   # too many panels for 16:9
}
cell_height = above + plot_height + below
height = top + rows * cell_height + foot

set grid xtics ytics linetype 1 linecolor rgb '#e4e4e4'

footnote = marks ? 'Above a panel, in the curve’s colour:' : ''
do for [k = 1:words(statuses)] {
    if ((sum [m = 1:marks] (status_index(mark_status[m]) == k)) > 0) {
        footnote = footnote.'  '.letters[k].' '.meanings[k].'.'
    }
}
if (has_rings) { footnote = footnote.'   Ringed: mostly set-up, not search.' }
if (has_earlier) { footnote = footnote.'   Dashed: the earlier run.' }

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
        left = 50 + ((p - 1) % columns) * cell_width + 92
        right = left + cell_width - 114
        upper = top + ((p - 1) / columns) * cell_height + above
        lower = upper + plot_height
        set lmargin at screen across(left); set rmargin at screen across(right)
        set tmargin at screen down(upper); set bmargin at screen down(lower)
        set label panel_title(p) at screen across((left + right) / 2), down(upper - above + 20) center \
            font font_to_fit(panel_title(p), 15, cell_width - 50)
        set label x_label at screen across((left + right) / 2), down(lower + 48) center textcolor rgb grey

        if (p == 1) {
            eval add_heading
            set label footnote at screen 0.5, down(height - 22) center \
                font font_to_fit(footnote, 13, width - 40) textcolor rgb grey
            do for [s = 1:(key_rows ? series : 0)] {
                key_text = name_of[s]; key_size = 15
                key_x = width / 2 + 200 * ((s - 1) % key_length - (series < key_length ? series : key_length) / 2.0) + 40
                key_y = top + rows * cell_height + 14 + 30 * ((s - 1) / key_length)
                eval add_key
            }
        }
        if ((p - 1) % columns == 0) {
            set label y_label at screen across(24), down((upper + lower) / 2) center rotate by 90 textcolor rgb grey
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
            if (rule_panel[r] != 0 && rule_panel[r] != p) { continue }
            if (rule_x[r] == 0) {
                at = level(rule_y[r])
                set arrow from graph 0, first at to graph 1, first at nohead dashtype 2 linecolor rgb '#666666'
                set label rule_label[r] at graph 0.01, first at offset 0, 0.45 font font(10.5) textcolor rgb grey
            }
            if (rule_x[r] >= x_min && rule_x[r] <= x_max && rule_x[r] > 0) {
                at = rule_x[r]
                set arrow from first at, graph 0 to first at, graph 1 nohead dashtype 2 linecolor rgb '#666666'
                set label rule_label[r] at first at, graph 1 center offset 0, 0.6 font font(12) textcolor rgb grey
            }
        }

        # The first curve is invisible: gnuplot fails on a plot with no valid point.
        plot level(y_min) with lines linetype nodraw, \
            for [s = 1:series] $points index block(p, s) using 1:(level($3)):(level($4)) with filledcurves \
                fillstyle transparent solid 0.14 noborder fillcolor rgb colour_of[s], \
            for [s = 1:series] $earlier index block(p, s) using 1:(level($2)) with lines \
                dashtype 2 linewidth 2 linecolor rgb colour_of[s], \
            for [s = 1:series] $points index block(p, s) using 1:($5 > 0 ? level($2) : NaN) with points \
                pointtype 6 pointsize 2.2 * size_of(1) linecolor rgb '#888888', \
            for [s = series:1:-1] $points index block(p, s) using 1:(level($2)) with linespoints \
                linewidth 2 pointtype shape_of(s) pointsize size_of(s) linecolor rgb colour_of[s]
    }
    unset multiplot
    unset output
}

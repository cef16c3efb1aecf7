# Draws a grid of panels. They share their axes unless `own_scales` is set.
# It needs `heading`, `y_label` and `y_unit` besides what style.gp sets.

set grid xtics ytics linetype 1 linecolor rgb '#e4e4e4'
wide_columns = columns; wide_plot_height = plot_height

footnote = marks ? 'Above a panel, in the curve’s colour:' : ''
do for [k = 1:words(statuses)] {
    if ((sum [m = 1:marks] (status_index(mark_status[m]) == k)) > 0) {
        footnote = footnote.'  '.letters[k].' '.meanings[k].'.'
    }
}
if (has_rings) { footnote = footnote.'   Ringed: mostly set-up, not search.' }
if (has_earlier) { footnote = footnote.'   Dashed: the earlier run.' }

# A key stands under its panel, or under them all as the key of panel 0. It gives each curve's
# point, and the mark of a solver that has only marks.
is_drawn(p, s) = p ? has_curve(p, s) : (sum [each = 1:panels] has_curve(each, s)) > 0
failure_in(p, s) = p ? failure_of[block(p, s) + 1] : first_failure(1, s)
first_failure(p, s) = p > panels ? 0 : failure_in(p, s) ? failure_in(p, s) : first_failure(p + 1, s)
note_in(p, s) = !is_drawn(p, s) ? meanings[failure_in(p, s)] : p && shows_notes ? note_of[block(p, s) + 1] : ''
entry_of(p, s) = !has_key || !(is_drawn(p, s) || failure_in(p, s)) ? '' \
    : name_of[s].(note_in(p, s) eq '' ? '' : ': '.note_in(p, s))
add_key = "place = 0; do for [s = 1:series] { if (entry_of(keyed, s) eq '') { continue }; \
    x = key_x + (place % key_columns) * entry_width; y = key_y + (place / key_columns) * key_line; \
    set label entry_of(keyed, s) at screen across(x + 13), down(y) left \
        font font_to_fit(entry_of(keyed, s), key_size, key_room - 24); \
    if (is_drawn(keyed, s)) { set label '' at screen across(x), down(y) \
        point pointtype shape_of(s) pointsize size_of(s) linewidth 2 linecolor rgb colour_of[s] \
    } else { set label letters[failure_in(keyed, s)] at screen across(x), down(y) center font bold_font(13) textcolor rgb colour_of[s] }; \
    place = place + 1 }"

# The labels of two rules that lie close move apart.
pixels_between(r, q) = plot_height * log(rule_y[r] / rule_y[q]) / log(y_to / y_from)
nudge(r) = 0.25 * (sum [q = 1:rules] (rule_x[q] == 0 && rule_panel[q] == rule_panel[r] \
    && abs(pixels_between(r, q)) < line_height(11) ? sgn(pixels_between(r, q)) : 0))

do for [format in formats] {
    eval begin_format
    columns = is_narrow ? 1 : wide_columns
    rows = (panels + columns - 1) / columns
    side_spacing = is_narrow || columns > (is_slide ? 2 : 3) ? 0.17 : columns == 3 ? 0.14 : 0.11
    margin = is_narrow ? 16 : 50
    cell_width = (width - margin) / columns

    # The key's columns are as wide as its longest entry.
    shows_notes = has_notes && !(fills_slide && panels > 2)
    has_own_keys = shows_notes || is_narrow
    key_size = is_narrow ? 11 : has_own_keys ? 11.5 : 15
    key_line = line_height(key_size) + 4
    key_room = has_own_keys ? cell_width - 10 : width - 80
    entry_width = 1; entries = 0
    do for [p = (has_own_keys ? 1 : 0):(has_own_keys ? panels : 0)] {
        do for [s = 1:series] { entry_width = greater(entry_width, text_width(entry_of(p, s), key_size) + 26 * em) }
        entries = greater(entries, int(sum [s = 1:series] (entry_of(p, s) ne '')))
    }
    key_columns = greater(1, lesser(entries, int(key_room / entry_width)))
    key_height = key_line * ((entries + key_columns - 1) / key_columns)

    # A rule's label stands beside the panel, where no curve can cross it.
    rule_room = 0
    do for [r = 1:rules] { if (rule_x[r] == 0) { rule_room = greater(rule_room, text_width(rule_label[r], 11)) } }

    footnote_lines = wrapped(footnote, small, width - 20)
    foot = (has_own_keys ? 0 : key_height) + text_height(footnote_lines, small) + 16
    above = (marks || rules ? 44 : 30) * em
    below = 51 * em + (has_own_keys ? key_height + 10 : 0)
    plot_height = is_narrow ? 170 : wide_plot_height
    if (fills_slide) {   # with too many panels for 16:9, it grows taller
        plot_height = greater(60, (slide_height(width) - top - foot) / rows - above - below)
    }
    cell_height = above + plot_height + below
    height = top + rows * cell_height + foot

    eval open_output
    set xtics offset 0, format eq 'png' ? 0 : 0.3   # SVG lines are taller
    do for [p = 1:panels] {
        unset label; unset arrow
        if (own_scales) { y_min = y_min_of[p]; y_max = y_max_of[p] }
        if (own_scales || p == 1) { load 'axes.gp' }
        cell_left = margin + ((p - 1) % columns) * cell_width
        left = cell_left + (is_narrow ? 66 : 92)
        right = cell_left + cell_width - (is_narrow ? 14 : 22) - rule_room
        middle = is_narrow ? width / 2 : (left + right) / 2
        upper = top + ((p - 1) / columns) * cell_height + above
        lower = upper + plot_height
        set lmargin at screen across(left); set rmargin at screen across(right)
        set tmargin at screen down(upper); set bmargin at screen down(lower)
        set label panel_title(p) at screen across(middle), down(upper - above + 15 * em) center \
            font font_to_fit(panel_title(p), is_narrow ? 13 : 15, cell_width - margin)
        set label x_label at screen across(strlen(x_label) > 30 ? middle : (left + right) / 2), down(lower + 36 * em) center textcolor rgb grey
        if ((p - 1) % columns == 0) {
            set label y_label at screen across(margin / 2), down((upper + lower) / 2) center rotate by 90 textcolor rgb grey
        }

        if (p == 1) {
            eval add_heading
            set label footnote_lines at screen 0.5, down(height - text_height(footnote_lines, small)) center \
                font font(small) textcolor rgb grey
        }
        if (has_own_keys) {
            keyed = p; key_y = lower + 58 * em
            key_x = greater(cell_left + 6, lesser(left, cell_left + cell_width - key_columns * entry_width))
            eval add_key
        }
        if (!has_own_keys && p == 1) {
            keyed = 0; key_y = top + rows * cell_height + 14
            key_x = greater(40, (width - key_columns * entry_width) / 2 + 20)
            eval add_key
        }
        # Where two sides lie close, the later one's marks move right, by three letters at most.
        pitch = 1.3 * letter_width(13); free_from = -width
        do for [m = 1:marks] {
            if (mark_panel[m] != p) { continue }
            at = mark_x[m]
            if (x_unit eq 'side') {
                pixels_per_log = (right - left) / log(x_to / x_from)
                wanted = pixels_per_log * log(at / x_from) + pitch * mark_shift[m]
                push = lesser(greater(free_from - wanted, 0), 3 * pitch)
                at = at * exp(push / pixels_per_log)
                free_from = wanted + push + pitch
            }
            set label letters[status_index(mark_status[m])] at first at, screen down(upper - 10 * em) center \
                offset 1.3 * mark_shift[m], 0 font bold_font(13) textcolor rgb colour_of[mark_series[m]]
        }
        do for [r = 1:rules] {
            if (rule_panel[r] != 0 && rule_panel[r] != p) { continue }
            if (rule_x[r] == 0) {
                at = level(rule_y[r])
                set arrow from graph 0, first at to graph 1, first at nohead dashtype 2 linecolor rgb '#666666'
                set label rule_label[r] at graph 1, first at offset 0.5, nudge(r) font font(11) textcolor rgb grey
            }
            if (rule_x[r] >= x_min && rule_x[r] <= x_max && rule_x[r] > 0) {
                at = rule_x[r]
                set arrow from first at, graph 0 to first at, graph 1 nohead dashtype 2 linecolor rgb '#666666'
                set label rule_label[r] at first at, graph 1 center offset 0, 0.6 font font(small - 1) textcolor rgb grey
            }
        }

        # The first curve is invisible: gnuplot fails on a plot with no valid point.
        plot level(y_min) with lines linetype nodraw, @add_intervals, \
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

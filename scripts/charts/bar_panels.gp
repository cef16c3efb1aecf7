# Draws a grid of panels of bars, each panel to its own scale.
# It needs `heading`, `subtitle` and `has_parts` besides what style.gp sets.

set errorbars 1
unset xtics
set ytics scale 0
set yrange [series + 0.6:0.4]

# Where room is short, the bar alone must show its part.
brief(note) = strstrt(note, ', ') ? note[1:strstrt(note, ', ') - 1] : note
note_at(i) = note_of[i] eq '' ? 'not measured' : has_parts && columns == 3 ? brief(note_of[i]) : note_of[i]

do for [format in formats] {
    eval begin_format
    columns = panels == 1 || is_narrow ? 1 : is_slide && panels > 4 ? 3 : 2
    rows = (panels + columns - 1) / columns
    above = 45 * em
    bar_height = 38.0
    if (fills_slide) {   # with too many bars for 16:9, it grows taller
        bar_height = greater(20.0, ((slide_height(width) - top - 6) / rows - above - 16) / series)
    }
    cell_width = width / columns
    cell_height = above + bar_height * series + 16
    height = top + rows * cell_height + 6.0

    # Names stand to the left of the bars and notes to their right. A phone has both above each bar.
    note_size = columns == 3 ? 11 : 13
    name_room = 0; note_room = 0
    do for [s = 1:series] { name_room = greater(name_room, text_width(name_of[s], 13)) }
    do for [i = 1:blocks] { note_room = greater(note_room, text_width(note_at(i), note_size)) }
    name_room = is_narrow ? 4 : 30 + lesser(name_room, cell_width / 3)
    bar_room = cell_width - name_room - (is_narrow ? 4 : note_room + 24)
    half = is_narrow ? 0.18 : 0.34
    set border is_narrow ? 0 : 2
    set ytics ('' 0)
    do for [s = 1:(is_narrow ? 0 : series)] { set ytics add (name_of[s] s) }

    eval open_output
    do for [p = 1:panels] {
        unset label
        left = ((p - 1) % columns) * cell_width + name_room
        upper = top + ((p - 1) / columns) * cell_height + above
        set lmargin at screen across(left); set rmargin at screen across(left + bar_room)
        set tmargin at screen down(upper); set bmargin at screen down(upper + bar_height * series)
        set xrange [0:y_max_of[p]]
        if (p == 1) { eval add_heading }
        set label panel_title(p) at screen across(left), down(upper - 22) left \
            font font_to_fit(panel_title(p), 15, cell_width - name_room - 20)
        do for [s = 1:series] {
            i = block(p, s) + 1
            if (!is_narrow) { set label note_at(i) at first end_high[i], s offset 0.8, 0 font font(note_size) }
            if (is_narrow) { set label name_of[s].': '.note_at(i) at first 0, s - 0.42 }
        }
        # The first curve is invisible: gnuplot fails on a plot with no valid point.
        plot 1 with lines linetype nodraw, \
            for [s = 1:series] $points index block(p, s) using 2:(s):(0):2:(s - half):(s + half) \
                with boxxyerror fillstyle solid (has_parts ? 0.3 : 1) noborder fillcolor rgb colour_of[s], \
            for [s = 1:series] $points index block(p, s) using 6:(s):(0):6:(s - half):(s + half) \
                with boxxyerror fillstyle solid 1 noborder fillcolor rgb colour_of[s], \
            for [s = 1:series] $points index block(p, s) using ($4 > $3 ? $2 : NaN):(s):3:4 \
                with xerrorbars pointtype -1 linewidth 1.5 linecolor rgb '#777777'
    }
    unset multiplot
    unset output
}

# Draws a grid of panels of bars, each panel to its own scale, as PNG and as SVG.
# It needs `heading`, `subtitle` and `has_parts` besides what style.gp sets.

columns = panels == 1 ? 1 : is_slide && panels > 4 ? 3 : 2
rows = (panels + columns - 1) / columns
top = 90
bar_height = 38.0
if (is_slide) {
    bar_height = ((slide_height(width) - top - 6) / rows - 76) / series
    if (bar_height < 20) { bar_height = 20.0 }   # too many bars for 16:9
}
cell_width = width / columns
cell_height = 60 + bar_height * series + 16
height = top + rows * cell_height + 6.0

# Room for the solvers' names to the left of the bars, and for the notes to their right.
note_size = columns == 3 ? 11 : 13
do for [i = 1:(has_parts && columns == 3 ? blocks : 0)] {   # the bar alone must show its part
    if (strstrt(note_of[i], ', ')) { note = note_of[i]; note_of[i] = note[1:strstrt(note, ', ') - 1] }
}
name_room = 0; note_room = 0
do for [s = 1:series] {
    if (text_width(name_of[s], 13) > name_room) { name_room = text_width(name_of[s], 13) }
}
do for [i = 1:blocks] {
    if (text_width(note_of[i], note_size) > note_room) { note_room = text_width(note_of[i], note_size) }
}
name_room = 36 + (name_room < cell_width / 4 ? name_room : cell_width / 4)
bar_room = cell_width - name_room - note_room - 24

set border 2
unset xtics
set ytics scale 0
set ytics ()
do for [s = 1:series] { set ytics add (name_of[s] s) }
set yrange [series + 0.6:0.4]

# A bar's label goes past the end of its interval.
array bar_end[blocks]
set table $unused
do for [i = 1:blocks] {
    end = 0
    plot $points index i - 1 using (end = ($4 == $4 ? $4 : end)) with table
    bar_end[i] = end
}
unset table

do for [format in 'png svg'] {
    eval terminal_command(format)
    set multiplot
    do for [p = 1:panels] {
        unset label
        left = ((p - 1) % columns) * cell_width + name_room
        upper = top + ((p - 1) / columns) * cell_height + 60
        set lmargin at screen across(left); set rmargin at screen across(left + bar_room)
        set tmargin at screen down(upper); set bmargin at screen down(upper + bar_height * series)
        set xrange [0:y_max_of[p]]
        if (p == 1) { eval add_heading }
        set label panel_title(p) at screen across(left), down(upper - 22) left \
            font font_to_fit(panel_title(p), 15, cell_width - name_room - 30)
        do for [s = 1:series] {
            i = block(p, s) + 1
            set label note_of[i] at first bar_end[i], s offset 0.8, 0 font font(note_size)
        }
        # The first curve is invisible: gnuplot fails on a plot with no valid point.
        plot 1 with lines linetype nodraw, \
            for [s = 1:series] $points index block(p, s) using 2:(s):(0):2:(s - 0.34):(s + 0.34) \
                with boxxyerror fillstyle solid (has_parts ? 0.3 : 1) noborder fillcolor rgb colour_of[s], \
            for [s = 1:series] $points index block(p, s) using 6:(s):(0):6:(s - 0.34):(s + 0.34) \
                with boxxyerror fillstyle solid 1 noborder fillcolor rgb colour_of[s], \
            for [s = 1:series] $points index block(p, s) using ($4 > $3 ? $2 : NaN):(s):3:4 \
                with xerrorbars pointtype -1 linewidth 1.5 linecolor rgb '#777777'
    }
    unset multiplot
    unset output
}

# Times as bars: one panel for each file, or for each family of a run with one size.
load 'bars.data'
load 'style.gp'

columns = panels == 1 ? 1 : 2
rows = (panels + columns - 1) / columns
cell_width = width / columns
cell_height = 60 + 38 * series + 16
height = 96.0 + rows * cell_height
block(p, s) = (p - 1) * series + s - 1

set border 2
unset xtics
set ytics scale 0
set ytics ()
do for [s = 1:series] { set ytics add (name_of[s] s) }
set style fill solid 1 noborder

# Each panel's scale, and where each bar's label goes.
array bar_end[panels * series]
array longest[panels]
do for [p = 1:panels] { longest[p] = 1 }
do for [i = 1:panels * series] { bar_end[i] = 0 }
set table $unused
do for [p = 1:panels] {
    do for [s = 1:series] {
        end = 0
        plot $points index block(p, s) using (end = ($4 == $4 ? $4 : end)) with table
        bar_end[block(p, s) + 1] = end
        if (end > longest[p]) { longest[p] = end }
    }
}
unset table
set yrange [series + 0.6:0.4]

do for [format in 'png svg'] {
    eval terminal_command(format)
    set multiplot
    do for [p = 1:panels] {
        unset label
        left = ((p - 1) % columns) * cell_width + 190
        upper = 90 + ((p - 1) / columns) * cell_height + 60
        set lmargin at screen left / width; set rmargin at screen (left + cell_width - 210) / width
        set tmargin at screen 1 - upper / height; set bmargin at screen 1 - (upper + 38 * series) / height
        set xrange [0:longest[p] * (columns == 1 ? 1.25 : 1.7)]
        if (p == 1) {
            set label 'Time to solve a maze' at screen 0.5, 1 - 32 / height center font font(21)
            set label 'Medians with 95% intervals. Each panel has its own scale.' \
                at screen 0.5, 1 - 68 / height center textcolor rgb '#555555'
        }
        set label panel_title(p) at screen left / width, 1 - (upper - 22) / height left font font(15)
        do for [s = 1:series] {
            set label note_of[block(p, s) + 1] at first bar_end[block(p, s) + 1], s offset 0.8, 0
        }
        plot 1 with lines linetype nodraw, \
            for [s = 1:series] $points index block(p, s) using 2:(s):(0):2:(s - 0.34):(s + 0.34) \
                with boxxyerror fillcolor rgb colour_of[s], \
            for [s = 1:series] $points index block(p, s) using 2:(s):3:4 \
                with xerrorbars pointtype -1 linewidth 1.5 linecolor rgb '#777777'
    }
    unset multiplot
    unset output
}

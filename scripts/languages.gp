# Draws languages.csv, in the current folder. languages.sh sets `maze`.
set datafile separator ','
set decimalsign '.'
table = 'languages.csv'
stats table skip 1 using (1) nooutput
count = STATS_records
stats table skip 1 using (valid(9) ? $9 : valid(7) ? $7 : 1) nooutput
most_cost = STATS_max > 1.5 ? STATS_max : 1.5

blue = '#0072b2'
grouped(n) = n < 1000 ? sprintf('%d', n) : grouped(n / 1000).sprintf(',%03d', n % 1000)
depth_label(low, high) = grouped(int(low)).(high > low ? ' to '.grouped(int(high)) : '')

set yrange [count - 0.4:-0.6]
set border 1 linecolor rgb '#888888'
set tics nomirror scale 0 textcolor rgb 'black'
set grid xtics linetype 1 linecolor rgb '#e4e4e4'
unset key
set tmargin at screen 0.79
set bmargin at screen 0.19

do for [format in 'png svg'] {
    if (format eq 'png') { set terminal pngcairo size 1100, 480 noenhanced font 'sans,12' }
    if (format eq 'svg') { set terminal svg size 1100, 480 noenhanced font 'sans,16' background 'white' }
    set output 'languages.'.format
    set multiplot
    set label 1 'How deep can each language recurse, and what does it cost?' at screen 0.5, 0.94 center \
        font (format eq 'png' ? 'sans,16' : 'sans,21')

    set lmargin at screen 0.17; set rmargin at screen 0.62
    set title 'Greatest depth at default settings'
    set xlabel 'calls, on a logarithmic scale'
    set logscale x
    set xrange [100:3e9]
    set xtics ('100' 1e2, '10,000' 1e4, '1,000,000' 1e6, '100,000,000' 1e8)
    plot table skip 1 using (1):0:ytic(strcol(1).' '.strcol(2)) with points pointsize 0, \
        table skip 1 using 3:0:(100):3:($0 - 0.3):($0 + 0.3) with boxxyerror fillstyle solid noborder linecolor rgb blue, \
        table skip 1 using 4:0:(depth_label($3, $4)) with labels left offset 0.6, 0

    unset label 1
    set lmargin at screen 0.67; set rmargin at screen 0.97
    set title 'Whole process, with the limit raised'
    set xlabel "time as a ratio to the explicit stack's,\non ".maze.', 95% interval'
    unset logscale x
    set xrange [0:most_cost * 1.2]
    set xtics autofreq
    set ytics ('' -1)
    set arrow 1 from 1, graph 0 to 1, graph 1 nohead dashtype 2 linecolor rgb '#555555'
    plot table skip 1 using (-1):0 with points pointsize 0, \
        table skip 1 using 7:0:8:9 with xerrorbars pointtype 0 linewidth 2 linecolor rgb blue, \
        table skip 1 using 7:0 with points pointtype 7 linecolor rgb blue, \
        table skip 1 using (valid(9) ? $9 : $7):0:(sprintf('%.2f', $7)) with labels left offset 1, 0
    unset arrow 1
    unset multiplot
    unset output
}

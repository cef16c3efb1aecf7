# Draws styles.csv, in the current folder: a row of panels for recursion, and one for the cut-off.
set datafile separator ','
set decimalsign '.'
table = 'styles.csv'
blue = '#0072b2'
orange = '#d55e00'

pairs = 'byte array vector std-stack cut-off'
array holds[5] = ["one byte\nper level", "positions in a\ngrowing C array", \
                  "positions and next\ndirection in\nstd::vector", "positions in\nstd::stack", \
                  "relaxation, cut off\nat the best length"]
array mazes[6] = ['backtracker', 'kruskal', 'serpentine', \
                  'backtracker', 'backtracker:loops=0.1:turned=1', 'backtracker:loops=0.5:turned=1']

# Every build has its line, so that a compiler which is missing leaves a gap.
builds = "'gcc -O0' 'gcc -O2' 'clang -O0' 'clang -O2'"
pair_index(name) = sum [i = 1:5] (word(pairs, i) eq name ? i - 1 : 0)
line_of(pair, compiler, level) = 5 * pair_index(pair) + (compiler[1:1] eq 'c' ? 2 : 0) + (level eq 'O2')
in_panel(p) = strcol(5) eq mazes[p] && (strcol(1) eq 'cut-off') == (p > 3)
line(p) = in_panel(p) ? line_of(strcol(1), strcol(2), strcol(4)) : NaN

# All panels share one scale, which is logarithmic, so that half and double are as far from 1.
end_at(end, ratio) = valid(end) ? column(end) : valid(ratio) ? column(ratio) : 1
stats table skip 1 using (end_at(8, 7)):(end_at(11, 10)) nooutput
least = STATS_min_x < STATS_min_y ? STATS_min_x : STATS_min_y
stats table skip 1 using (end_at(9, 7)):(end_at(12, 10)) nooutput
most = STATS_max_x > STATS_max_y ? STATS_max_x : STATS_max_y

array titles[6]
do for [p = 1:6] {
    titles[p] = p < 5 ? mazes[p] : mazes[p][strlen('backtracker:') + 1:]
    stats table skip 1 using (in_panel(p) ? $6 : 0) nooutput
    if (STATS_max > 0) { titles[p] = sprintf('%s, side %d', titles[p], STATS_max) }
    if (STATS_max > 0 && p > 3) {
        stats table skip 1 using (in_panel(p) ? $13 : 0) nooutput
        titles[p] = titles[p].sprintf("\n%.0f%% fewer steps", 100 * (1 - STATS_max))
    }
}

set logscale x
set xrange [(least < 0.5 ? least : 0.5) / 1.1:(most > 2 ? most : 2) * 1.1]
set xtics ('1/16' 0.0625, '1/8' 0.125, '1/4' 0.25, '1/2' 0.5, '1' 1, '2' 2, '4' 4, '8' 8, '16' 16)
set border 1 linecolor rgb '#888888'
set tics nomirror scale 0 textcolor rgb 'black'
set grid xtics ytics linetype 1 linecolor rgb '#e9e9e9'
set pointintervalbox 0
set errorbars small
set arrow 1 from 1, graph 0 to 1, graph 1 nohead linewidth 1.5 linecolor rgb '#333333'

do for [format in 'png svg'] {
    scale = format eq 'png' ? 1.0 : 1.33 # cairo counts points, and SVG pixels
    dot = format eq 'png' ? 1.1 : 0.6
    font(size) = sprintf('sans,%.0f', size * scale)
    eval sprintf("set terminal %s size 1280, 1000 noenhanced font font(12) background 'white'", \
                 format eq 'png' ? 'pngcairo' : 'svg')
    set output 'styles.'.format
    set multiplot
    do for [p = 1:6] {
        is_top = p <= 3
        place = (p - 1) % 3
        first = is_top ? 0 : 4
        last = is_top ? 3 : 4
        set lmargin at screen 0.25 + 0.25 * place
        set rmargin at screen 0.48 + 0.25 * place
        set tmargin at screen (is_top ? 0.86 : 0.20)
        set bmargin at screen (is_top ? 0.35 : 0.08)
        set yrange [5 * last + 3.7:5 * first - 0.7]
        set title titles[p] offset 0, -0.5
        set xlabel (place != 1 ? '' : is_top ? "recursion's time as a ratio to the explicit stack's: left of 1, recursion is quicker" \
                    : 'time with the cut-off as a ratio to the time without')
        unset label
        unset key
        set ytics ('' -9)
        do for [pair = first:last] {
            do for [build = 1:4] { set ytics add (place == 0 ? word(builds, build) : '' 5 * pair + build - 1) }
            if (place == 0) { set label holds[pair + 1] at screen 0.015, first 5 * pair + 1 }
        }
        if (p == 1) {
            set label 'Is recursion slower? Four ways to write the explicit stack' at screen 0.5, 0.97 center font font(17)
            set label "The explicit\nstack holds" at screen 0.015, 0.905 textcolor rgb '#555555'
            set key at screen 0.5, 0.95 center top reverse Left samplen 1
        }
        plot '+' using (1):(-9) with dots notitle, \
            table skip 1 using 7:(line(p) - 0.17):8:9 with xerrorbars pointtype 0 linewidth 2 linecolor rgb blue notitle, \
            table skip 1 using 10:(line(p) + 0.17):11:12 with xerrorbars pointtype 0 linewidth 2 linecolor rgb orange notitle, \
            table skip 1 using 7:(line(p) - 0.17) with points pointtype 7 pointsize dot linecolor rgb blue title 'warm, with its 95% interval', \
            table skip 1 using 10:(line(p) + 0.17) with points pointtype 12 pointsize 1.3 * dot linewidth 1.5 linecolor rgb orange title 'first solve, with its 95% interval'
    }
    unset multiplot
    unset output
}

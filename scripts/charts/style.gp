# What all charts share: type, colours, point shapes and units.
# A chart's script loads its NAME.data, then this, and then says what is particular to it.

set encoding utf8
set border 3 linecolor rgb '#555555'
set tics nomirror out scale 0.6, 0 textcolor rgb '#333333'
set pointintervalbox 0   # gnuplot 6 would blank a disc behind each error bar's point
unset key

# A chart is drawn three times: as NAME.png, as NAME.svg, and in one column as NAME.phone.svg.
# It is laid out in pixels, `wide` by `height`, and its PNG is `png_zoom` times that size.
formats = 'png svg phone.svg'
wide = is_slide ? 1280.0 : 1600.0
png_zoom = is_slide ? 1.5 : 1.0
slide_height(width) = width * 9 / 16
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height
lesser(a, b) = a < b ? a : b
greater(a, b) = a > b ? a : b

# Sizes of type are in points, of 1.33 pixels. A phone shows one pixel for each, and at least 11.
begin_format = "is_narrow = format eq 'phone.svg'; fills_slide = is_slide && !is_narrow; \
    width = is_narrow ? 350.0 : wide; zoom = format eq 'png' ? png_zoom : 1; \
    em = is_narrow ? 1.0 : 1.33; eval lay_out_heading"
font(size) = sprintf('DejaVu Sans,%.1f', format eq 'png' ? size : em * (is_narrow ? greater(size, 11) : size))
bold_font(size) = 'DejaVu Sans:Bold'.font(size)[12:*]
open_output = "if (format eq 'png') { set terminal pngcairo size width * zoom + 0.5, height * zoom + 0.5 \
        fontscale zoom linewidth zoom noenhanced background rgb 'white' font font(13) \
    } else { set terminal svg size width, height noenhanced background rgb 'white' font font(is_narrow ? 11 : 13) }; \
    set output chart.'.'.format; set multiplot"

letter_width(size) = 0.58 * em * size
line_height(size) = (format eq 'png' ? 1.35 : 1.5) * em * size
text_width(text, size) = letter_width(size) * strlen(text)
font_to_fit(text, size, room) = \
    font(text_width(text, size) > room ? size * room / text_width(text, size) : size)

# Breaks text into lines, at spaces where it can. gnuplot's recursion is shallow, hence the 500.
last_space(text, at) = at < 2 ? 0 : text[at:at] eq ' ' ? at : last_space(text, at - 1)
broken_at(text, letters, space) = space ? text[1:space - 1]."\n".broken(text[space + 1:*], letters) \
    : text[1:letters]."\n".broken(text[letters + 1:*], letters)
broken(text, letters) = strlen(text) <= letters ? text : broken_at(text, letters, last_space(text, letters + 1))
wrapped(text, size, room) = broken(text[1:500], int(room / letter_width(size)))
lines_in(text) = text eq '' ? 0 : 1 + (sum [letter = 1:strlen(text)] (text[letter:letter] eq "\n"))
text_height(text, size) = lines_in(text) * line_height(size)

panel_title(p) = format eq 'png' ? png_title_of[p] : title_of[p]
text_of(name) = value(format eq 'png' ? 'png_'.name : name)
grey = '#555555'

# `report --title` replaces the script's heading. The panels begin at `top`.
lay_out_heading = "heading_size = is_narrow ? 15 : 21; small = is_narrow ? 11 : 13; \
    heading_lines = wrapped(own_heading eq '' ? heading : text_of('own_heading'), heading_size, width - 20); \
    subtitle_lines = wrapped(subtitle, small, width - 10); \
    subtitle_y = 18 * em + text_height(heading_lines, heading_size); \
    top = subtitle_y + text_height(subtitle_lines, small)"
add_heading = "set label heading_lines at screen 0.5, down(20 * em) center font font(heading_size); \
    set label subtitle_lines at screen 0.5, down(subtitle_y) center font font(small) textcolor rgb grey"

# Of each curve: its points, whether a failure breaks it, and its last point with that interval's top.
blocks = panels * series
block(p, s) = (p - 1) * series + s - 1
array points_in[blocks]; array is_broken[blocks]; array end_x[blocks]; array end_y[blocks]; array end_high[blocks]
has_intervals = 0; has_rings = 0; has_earlier = 0
has_notes = (sum [i = 1:blocks] (note_of[i] ne '')) > 0
set table $unused
do for [i = 1:blocks] {
    count = 0; gaps = 0; last_x = 0; last_y = 0; last_high = 0
    plot $points index i - 1 using ($2 == $2 ? (count = count + 1, gaps = column(-1), last_x = $1, \
        last_y = $2, last_high = $4, has_intervals = has_intervals || $4 > $3, \
        has_rings = has_rings || $5 > 0 && $2 > 0) : 0) with table
    points_in[i] = count; is_broken[i] = gaps > 0; end_x[i] = last_x; end_y[i] = last_y; end_high[i] = last_high
}
plot $earlier using (has_earlier = has_earlier || $2 > 0) with table
unset table
has_curve(p, s) = points_in[block(p, s) + 1] > 0

# A band needs two points in a row, so a curve that may lack them has a bar at each point.
needs_bars(p, s) = points_in[block(p, s) + 1] == 1 || is_broken[block(p, s) + 1]
add_intervals = "for [s = 1:series] $points index block(p, s) using 1:(level($3)):(level($4)) with filledcurves \
        fillstyle transparent solid 0.14 noborder fillcolor rgb colour_of[s], \
    for [s = 1:series] $points index block(p, s) using 1:(needs_bars(p, s) && $4 > $3 ? level($2) : NaN):(level($3)):(level($4)) \
        with yerrorbars pointtype -1 linewidth 1.5 linecolor rgb colour_of[s]"
set errorbars 3
intervals = has_intervals ? 'Bands and whiskers are 95% confidence intervals. ' : ''

# A solver's style is fixed by its name, so it looks the same in every chart. The second of each
# pair that often coincides is hollow and larger, so that both show.
array shapes[12] = [7, 4, 9, 10, 13, 2, 1, 6, 11, 12, 14, 3]
shape_of(s) = shapes[style_of[s] % 12 + 1]
is_hollow(s) = shape_of(s) % 2 == 0 && shape_of(s) > 2
size_of(s) = (is_hollow(s) ? 1.6 : 1.25) * (format eq 'png' ? zoom : is_narrow ? 0.5 : 0.62)

# The ways to fail, each with a mark that looks like no point of a curve.
statuses = 'timeout step_limit skipped stack_overflow out_of_memory crashed wrong'
array letters[7] = ['T', 'S', '–', '!', 'M', 'C', 'W']
array meanings[7] = ['time-out', 'step limit', 'skipped', 'stack overflow', 'out of memory', \
                     'crashed', 'wrong answer']
status_index(status) = int(sum [k = 1:words(statuses)] (word(statuses, k) eq status ? k : 0))

# How each curve first failed, as such an index, or 0.
array failure_of[blocks]
do for [i = 1:blocks] { failure_of[i] = 0 }
do for [m = marks:1:-1] { failure_of[block(mark_panel[m], mark_series[m]) + 1] = status_index(mark_status[m]) }

scaled(value, base, a, b, c, d) = value >= base**3 ? sprintf('%g%s', value / base**3, d) \
    : value >= base**2 ? sprintf('%g%s', value / base**2, c) \
    : value >= base ? sprintf('%g%s', value / base, b) : sprintf('%g%s', value, a)
grouped(value) = value < 1000 ? sprintf('%g', value) \
    : sprintf('%s,%03d', grouped(floor(value / 1000)), int(value + 0.5) % 1000)
in_unit(value, unit) = unit eq 'time' ? scaled(value, 1e3, ' ns', ' µs', ' ms', ' s') \
    : unit eq 'bytes' ? scaled(value, 1024.0, ' B', ' KiB', ' MiB', ' GiB') \
    : unit eq 'times' ? (value < 1e6 ? grouped(value) : sprintf('%gM', value / 1e6)).'×' \
    : unit eq 'plain' ? sprintf('%g', value) \
    : unit eq 'percent' ? sprintf('%g%%', value) : scaled(value, 1e3, '', 'k', 'M', 'G')

# Where a value is drawn. Ratios from 1.2 to 10,000 share one axis only if it is stretched near 1:
# it is logarithmic there, and ever more compressed further out. axes.gp sets `is_stretched`.
is_stretched = 0
level(y) = is_stretched ? (y > 0 ? asinh(log(y) / 0.8) : NaN) : y

# Defaults for panels.gp. With x_unit = 'side', x is in tiles and the tics give sides.
x_unit = 'count'; x_label = 'tiles'; x_is_log = 1; y_is_log = 1
subtitle = ''
columns = panels == 4 ? 2 : panels < 3 ? panels : 3
plot_height = panels <= 2 ? 520 : 300
has_key = 1; own_scales = 0
has_round_sides = 0   # tics at round sides, and not at those measured
side_spacing = 0.11   # the least distance between such tics, as a share of the axis
stretches_ratios = 0; starts_at_zero = 0; hides_y_labels = 0

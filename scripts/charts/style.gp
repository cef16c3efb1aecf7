# What all charts share: type, colours, point shapes and units.
# A chart's script loads its NAME.data, then this, and then says what is particular to it.

set encoding utf8
set border 3 linecolor rgb '#555555'
set tics nomirror out scale 0.6, 0 textcolor rgb '#333333'
set pointintervalbox 0   # gnuplot 6 would blank a disc behind each error bar's point
unset key

# A chart is laid out in pixels, `width` by `height`, and its PNG is `zoom` times that size.
width = is_slide ? 1280.0 : 1600.0
zoom = is_slide ? 1.5 : 1.0
slide_height(width) = width * 9 / 16
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

font(size) = sprintf('DejaVu Sans,%.1f', size * font_scale)
font_scale_of(format) = format eq 'png' ? 1.0 : 1.33   # cairo counts points, and SVG pixels
terminal_of(format) = format eq 'svg' ? sprintf('svg size %d,%d', width, height) \
    : sprintf('pngcairo size %d,%d fontscale %.2f linewidth %.2f', \
              width * zoom + 0.5, height * zoom + 0.5, zoom, zoom)
terminal_command(format) = sprintf( \
    "font_scale = %.2f; set terminal %s noenhanced background rgb 'white' font '%s'; set output '%s.%s'", \
    font_scale_of(format), terminal_of(format), \
    sprintf('DejaVu Sans,%.1f', 13 * font_scale_of(format)), chart, format)

# A letter is about 0.72 pixels wide for each point of its size.
text_width(text, size) = 0.72 * size * strlen(text)
font_to_fit(text, size, room) = \
    font(text_width(text, size) > room ? size * room / text_width(text, size) : size)

panel_title(p) = format eq 'png' ? png_title_of[p] : title_of[p]
text_of(name) = value(format eq 'png' ? 'png_'.name : name)
block(p, s) = (p - 1) * series + s - 1
grey = '#555555'

# `report --title` replaces the script's heading.
add_heading = "shown = own_heading eq '' ? heading : text_of('own_heading'); \
    set label shown at screen 0.5, down(32) center font font_to_fit(shown, 21, width * 0.88); \
    set label subtitle at screen 0.5, down(68) center font font_to_fit(subtitle, 13, width - 40) textcolor rgb grey"

# A solver's style is fixed by its name, so it looks the same in every chart. The second of each
# pair that often coincides is hollow and larger, so that both show.
array shapes[12] = [7, 4, 9, 10, 13, 2, 1, 6, 11, 12, 14, 3]
shape_of(s) = shapes[style_of[s] % 12 + 1]
is_hollow(s) = shape_of(s) % 2 == 0 && shape_of(s) > 2
size_of(s) = (is_hollow(s) ? 1.6 : 1.25) * (font_scale > 1 ? 0.62 : zoom)

# The ways to fail, each with its letter.
statuses = 'timeout step_limit skipped stack_overflow out_of_memory crashed wrong'
array letters[7] = ['T', 'S', '–', 'O', 'M', 'C', 'W']
array meanings[7] = ['time-out', 'step limit', 'skipped', 'stack overflow', 'out of memory', \
                     'crashed', 'wrong answer']
status_index(status) = int(sum [k = 1:words(statuses)] (word(statuses, k) eq status ? k : 0))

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
side_spacing = 0.11   # the least distance between such tics, as a share of the axis
stretches_ratios = 0; starts_at_zero = 0; hides_y_labels = 0

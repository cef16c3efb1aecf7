# What all charts share: type, colours, point shapes and units.
# A chart's script loads its NAME.data, then this, and then says what is particular to it.

set encoding utf8
set border 3 linecolor rgb '#555555'
set tics nomirror out scale 0.6, 0 textcolor rgb '#333333'
unset key

# Lengths are in pixels.
width = 1600.0
font(size) = sprintf('DejaVu Sans,%.1f', size * font_scale)
terminal_command(format) = sprintf( \
    "font_scale = %.2f; set terminal %s size %d,%d noenhanced background rgb 'white' font '%s'; set output '%s.%s'", \
    font_scale_of(format), format eq 'png' ? 'pngcairo' : 'svg', width, height, \
    sprintf('DejaVu Sans,%.1f', 13 * font_scale_of(format)), chart, format)
font_scale_of(format) = format eq 'png' ? 1.0 : 1.33   # cairo counts points, and SVG pixels
panel_title(p) = format eq 'png' ? png_title_of[p] : title_of[p]

# A solver's style is fixed by its name, so it looks the same in every chart. The second of each
# pair that often coincides is hollow and larger, so that both show.
array shapes[12] = [7, 4, 9, 10, 13, 2, 1, 6, 11, 12, 14, 3]
shape_of(s) = shapes[style_of[s] % 12 + 1]
size_of(s) = (shape_of(s) % 2 == 0 && shape_of(s) > 2 ? 1.6 : 1.25) * (font_scale > 1 ? 0.62 : 1)

scaled(value, base, a, b, c, d) = value >= base**3 ? sprintf('%g%s', value / base**3, d) \
    : value >= base**2 ? sprintf('%g%s', value / base**2, c) \
    : value >= base ? sprintf('%g%s', value / base, b) : sprintf('%g%s', value, a)
in_unit(value, unit) = unit eq 'time' ? scaled(value, 1e3, ' ns', ' µs', ' ms', ' s') \
    : unit eq 'bytes' ? scaled(value, 1024.0, ' B', ' KiB', ' MiB', ' GiB') \
    : unit eq 'times' ? scaled(value, 1e3, '×', 'k×', 'M×', 'G×') \
    : unit eq 'plain' ? sprintf('%g', value) \
    : unit eq 'percent' ? sprintf('%g%%', value) : scaled(value, 1e3, '', 'k', 'M', 'G')

# Defaults for panels.gp.
x_unit = 'count'; x_label = 'tiles'; x_is_log = 1; y_is_log = 1
subtitle = ''
columns = panels == 4 ? 2 : panels < 3 ? panels : 3
plot_height = panels <= 2 ? 520 : 300
has_key = 1; own_scales = 0

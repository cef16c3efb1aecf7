{{! Every script starts with this template, and goes on with lines.gp or bars.gp.
{{! bench/report/charts/template.h explains the double braces.
# To change this chart, edit this script and run: gnuplot {{name}}.gp
set encoding utf8
set terminal {{terminal}} noenhanced font "DejaVu Sans,14" background "white"
set output "{{output}}"
# For a PDF: set terminal pdfcairo size {{inches}} noenhanced font "DejaVu Sans,20"; set output "{{name}}.pdf"

set label {{heading}} at screen 0.5, {{heading_y}} center font ",{{heading_size}}"
set label {{notes}} \
    at screen {{notes_x}}, {{notes_y}} font ",{{small_size}}" textcolor rgb "#444444"

{{#linetypes}}
set linetype {{linetype}} linecolor rgb "{{colour}}" linewidth 2 pointtype {{pointtype}} pointsize {{pointsize}}  # {{series}}
{{/linetypes}}

{{! Every script starts with this template, and goes on with lines.gp or bars.gp.
{{! bench/report/charts/template.h explains the double braces.
# To change this chart, edit this script and run: gnuplot {{name}}.gp
set terminal {{terminal}} noenhanced font "DejaVu Sans,14" background "white"; set output "{{output}}"
# For a PDF, use this line in its place:
# set terminal pdfcairo size {{inches}} fontscale 0.5 noenhanced font "DejaVu Sans,14"; set output "{{name}}.pdf"
set encoding utf8
set label {{heading}} at screen 0.5, {{heading_y}} center font ",{{heading_size}}"
set label {{notes}} at screen {{notes_x}}, {{notes_y}} font ",{{small_size}}" textcolor rgb "#444444"

{{#linetypes}}
set linetype {{linetype}} linecolor rgb "{{colour}}" linewidth 2 pointtype {{pointtype}} pointsize {{pointsize}}  # {{series}}
{{/linetypes}}

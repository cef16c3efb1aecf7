{{! Lines of a value against x. The panels of a group share their y axis.
set border 3; set tics nomirror out scale 0.5, 0 font ",{{small_size}}"; set pointintervalbox 0
set grid ytics linetype -1 linecolor rgb "#e4e4e4"
{{no_key}}
set key noautotitle at screen 0.5, {{key_y}} center top reverse Left font ",{{small_size}}"
set xlabel {{x_label}} offset 0, 0.5 font ",{{small_size}}"
{{x_logscale}}
set xrange [{{x_from}}:{{x_to}}]
set xtics ({{x_tics}})
{{#groups}}
set ylabel {{y_label}} font ",{{small_size}}"
set format y "{{y_format}}"
{{y_logscale}}
set yrange [{{y_from}}:{{y_to}}]
set multiplot layout {{rows}}, {{columns}} margins {{margins}} spacing {{spacing}}
{{#panels}}
{{clear_labels}}
set title {{title}} offset 0, {{title_offset}} font ",16"
set label {{subtitle}} at graph 0.5, {{subtitle_y}} center font ",{{small_size}}" textcolor rgb "#444444"
{{#level_rules}}
set arrow from graph 0, first {{y}} to graph 1, first {{y}} nohead dashtype 2 linecolor rgb "#777777"
{{/level_rules}}
{{#upright_rules}}
set arrow from {{x}}, graph 0 to {{x}}, graph 1 nohead dashtype 2 linecolor rgb "#777777"
set label {{text}} at first {{x}}, graph 0.97 offset 0.3, 0 font ",{{small_size}}"
{{/upright_rules}}
{{#end_labels}}
set label {{text}} at graph 1, {{y}} offset 1.3, graph {{shift}} font ",{{small_size}}" textcolor {{colour}}
set arrow from {{early_x}}, {{y}} to graph 1, {{y}} nohead {{colour}} linewidth 1 dashtype 3  # to the label of {{series}}
set arrow from graph 1, {{y}} rto character 1, graph {{moved_by}} nohead linecolor rgb "#777777"
{{/end_labels}}
{{! Each part of the plot ends alike, so that a user can delete any of them.
plot \
{{#lines}}
    "{{name}}.data" index {{index}} using {{using}} with {{style}} linetype {{linetype}}{{run_style}} {{title_word}} {{series}}, \
{{/lines}}
    {{nothing}}, \
{{#keys}}
    keyentry with linespoints linecolor "black"{{run_style}} title {{run_name}}, \
{{/keys}}
    "{{name}}.data" index {{ringed}} using 1:($5 == 1 ? $2 : NaN) with points pointtype 6 pointsize 1.8 linewidth 1 linecolor "black" notitle, \

{{/panels}}
{{/groups}}
unset multiplot

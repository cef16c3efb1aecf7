{{! Lines of a value against x. The panels of a group share their y axis.
set border 3; set tics nomirror out scale 0.5, 0 font ",{{small_size}}"; set pointintervalbox 0
set grid ytics linetype -1 linecolor rgb "#e4e4e4"
set key noautotitle
set key at screen 0.5, {{key_y}} center top reverse Left font ",{{small_size}}"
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
{{#arrows}}
set arrow from {{from}} to {{to}} nohead dashtype {{dashtype}} linecolor rgb "#777777"
{{/arrows}}
{{#top_labels}}
set label {{text}} at first {{x}}, graph 0.97 offset 0.3, 0 font ",{{small_size}}"
{{/top_labels}}
{{#end_labels}}
set label {{text}} at graph 1.03, {{y}} offset 0, graph {{shift}} font ",{{small_size}}" textcolor {{text_colour}}
{{/end_labels}}
{{#lines}}
{{plot}} "{{name}}.data" index {{index}} using {{using}} with {{style}} linetype {{linetype}}{{run_style}}{{more}}
{{/lines}}
{{#no_lines}}
plot NaN{{more}}
{{/no_lines}}
{{#keys}}
     keyentry with linespoints linecolor "black"{{run_style}} title {{run_name}}{{more}}
{{/keys}}
     "{{name}}.data" index {{ringed}} using 1:($5 == 1 ? $2 : NaN) with points pointtype 6 pointsize 1.8 linewidth 1 linecolor "black"
{{/panels}}
{{/groups}}
unset multiplot

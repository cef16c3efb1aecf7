{{! Horizontal bars, each with its name on the left and its figure on the right.
set border 1; set tics nomirror out scale 0.5, 0 font ",{{small_size}}"; set pointintervalbox 0
set grid xtics linetype -1 linecolor rgb "#e4e4e4"
set style fill solid 0.55 noborder
set yrange [{{last_row}}.6:0.4]; set y2range [{{last_row}}.6:0.4]
unset key
{{#groups}}
set xlabel {{x_label}} offset 0, 0.5 font ",{{small_size}}"
set format x "{{x_format}}"
{{x_logscale}}
set xrange [{{x_from}}:{{x_to}}]
set xtics {{x_step}}
set multiplot layout {{rows}}, {{columns}} margins {{margins}} spacing {{spacing}}
{{#panels}}

{{clear_labels}}
set title {{title}} offset 0, {{title_offset}} font ",16"
set label {{subtitle}} at graph 0.5, {{subtitle_y}} center font ",{{small_size}}" textcolor rgb "#444444"
set ytics ({{names}}) scale 0
set y2tics ({{notes_by_row}}) scale 0
set arrow from {{rule}}, graph 0 to {{rule}}, graph 1 nohead dashtype 2 front
plot "{{name}}.data" index {{index}} using 2:1:({{base}}):2:($1-0.35):($1+0.35):6 with boxxyerror linecolor variable, \
     "" index {{index_of_parts}} using 5:1:(0):5:($1-0.35):($1+0.35):6 with boxxyerror linecolor variable fillstyle solid 1, \
     "" index {{index}} using ($4 > $3 ? $2 : NaN):1:3:4 with xerrorbars pointtype -1 linewidth 1 linecolor "black"
{{/panels}}
{{/groups}}
unset multiplot

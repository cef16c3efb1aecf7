# Each solver's time over the first solver's.
load 'ratio.data'
load 'style.gp'
heading = 'Time over that of '.baseline
subtitle = 'Paired by maze and round, with 95% intervals.'
if (has_rings) { subtitle = subtitle.' Where '.baseline.' is ringed, the others are compared with its set-up.' }
y_label = 'time ratio'; y_unit = 'times'
load 'panels.gp'

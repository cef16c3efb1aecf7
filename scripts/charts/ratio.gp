# Each solver's time over the first solver's.
load 'ratio.data'
load 'style.gp'
heading = 'Time over that of '.baseline
subtitle = 'Paired by maze and round, with 95% intervals. Each panel has its own scale.'
if (has_rings) { subtitle = subtitle.' Where '.baseline.' is ringed, the others are compared with its set-up.' }
y_label = 'time ratio'; y_unit = 'times'; own_scales = 1
load 'panels.gp'

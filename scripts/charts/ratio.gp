# Each solver's warm time as a ratio to the baseline's.
load 'ratio.data'
load 'style.gp'
heading = time_name.' as a ratio to '.baseline
subtitle = intervals.'Each panel has its own scale, stretched near 1×.'
x_label = 'maze side'; x_unit = 'side'
if (has_rings) { subtitle = subtitle.' Where '.baseline.' is ringed, the ratios are to its set-up.' }
y_label = 'time ratio'; y_unit = 'times'; own_scales = 1; stretches_ratios = 1
load 'panels.gp'

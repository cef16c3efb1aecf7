# Each solver's first solve as a ratio to the baseline's.
load 'cold_ratio.data'
load 'style.gp'
heading = 'Time of a first solve as a ratio to '.baseline
subtitle = intervals.'Each panel has its own scale, stretched near 1×.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'time ratio'; y_unit = 'times'; own_scales = 1; stretches_ratios = 1
load 'panels.gp'

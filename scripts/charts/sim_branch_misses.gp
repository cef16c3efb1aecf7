# Mispredicted branches per step, against size.
load 'sim_branch_misses.data'
load 'style.gp'
heading = 'Mispredicted branches per step'
subtitle = 'Simulated by Callgrind, whose predictor is simple and leaves out returns.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'misses per step'; y_unit = 'plain'; y_is_log = 0; starts_at_zero = 1; own_scales = 1
load 'panels.gp'

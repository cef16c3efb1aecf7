# First-level cache misses per step, against size.
load 'sim_l1_misses.data'
load 'style.gp'
heading = 'First-level cache misses per step'
subtitle = 'Simulated by Callgrind: a data cache of 32 KiB.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'misses per step'; y_unit = 'plain'; y_is_log = 0; starts_at_zero = 1; own_scales = 1
load 'panels.gp'

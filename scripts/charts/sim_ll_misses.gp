# Last-level cache misses per step, against size.
load 'sim_ll_misses.data'
load 'style.gp'
heading = 'Last-level cache misses per step'
subtitle = 'Simulated by Callgrind: a cache of 8 MiB.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'misses per step'; y_unit = 'plain'; y_is_log = 0; starts_at_zero = 1; own_scales = 1
load 'panels.gp'

# Instructions per step, against size.
load 'instructions.data'
load 'style.gp'
heading = 'Instructions per step'
subtitle = 'Counted by Callgrind, set-up included.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'instructions per step'; y_unit = 'plain'; y_is_log = 0; starts_at_zero = 1; own_scales = 1
load 'panels.gp'

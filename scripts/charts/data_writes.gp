# Writes to memory per step, against size.
load 'data_writes.data'
load 'style.gp'
heading = 'Writes to memory per step'
subtitle = 'Counted by Callgrind, set-up included.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'writes per step'; y_unit = 'plain'; y_is_log = 0; starts_at_zero = 1; own_scales = 1
load 'panels.gp'

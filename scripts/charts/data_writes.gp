# Writes to memory per step, against size.
load 'data_writes.data'
load 'style.gp'
heading = 'Writes to memory per step'
subtitle = 'Counted by Callgrind, set-up included.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'writes per step'; y_unit = 'plain'
load 'panels.gp'

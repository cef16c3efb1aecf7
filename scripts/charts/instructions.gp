# Instructions per step, against size.
load 'instructions.data'
load 'style.gp'
heading = 'Instructions per step'
subtitle = 'Counted by Callgrind, set-up included.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'instructions per step'; y_unit = 'plain'
load 'panels.gp'

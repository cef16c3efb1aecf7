# Time per step.
load 'step_time.data'
load 'style.gp'
heading = 'Time per step'
subtitle = 'The time of a repeated solve, divided by its steps. Each panel has its own scale.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'time per step'; y_unit = 'time'; y_is_log = 0; starts_at_zero = 1; own_scales = 1
load 'panels.gp'

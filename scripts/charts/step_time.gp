# Time a step.
load 'step_time.data'
load 'style.gp'
heading = 'Time a step'
subtitle = 'The time of a solve, set-up included, over the times it entered a tile.'
y_label = 'time a step'; y_unit = 'time'
load 'panels.gp'

# The share of mazes that overflow, for each stack size.
load 'overflow.data'
load 'style.gp'
heading = 'Mazes that overflow the stack'
subtitle = 'One curve for each stack size.'
y_label = 'mazes that overflow'; y_unit = 'percent'; y_is_log = 0; y_min = 0; y_max = 100
load 'panels.gp'

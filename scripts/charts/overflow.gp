# The share of mazes that overflow, for each limit. A gap is where mazes timed out.
load 'overflow.data'
load 'style.gp'
heading = 'Mazes that overflow the stack'
subtitle = 'One curve for each limit. A gap is where mazes timed out.'
x_label = 'maze side'; x_unit = 'side'; has_round_sides = 1
y_label = 'mazes that overflow'; y_unit = 'percent'; y_is_log = 0; y_min = 0; y_max = 100
load 'panels.gp'

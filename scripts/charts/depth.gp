# Depth reached against size, with each stack's limit drawn across.
load 'depth.data'
load 'style.gp'
heading = 'Depth reached, and where each stack ends'
subtitle = 'Median and range over the mazes. A search above a dashed line overflows that stack.'
x_label = 'maze side'; x_unit = 'side'; has_round_sides = 1
y_label = 'depth'; y_unit = 'count'; has_key = 0; plot_height = 400
load 'panels.gp'

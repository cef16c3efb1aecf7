# Time against the share of walls opened.
load 'loops.data'
load 'style.gp'
heading = 'What cycles cost'
subtitle = time_name.', from a perfect maze (0) to no walls between cells (1). '.intervals
x_label = 'loops: the chance that a wall between two cells is opened'; x_is_log = 0
y_label = 'time'; y_unit = 'time'
load 'panels.gp'

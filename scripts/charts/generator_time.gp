# Each generator's time a cell against size.
load 'generator_time.data'
load 'style.gp'
heading = 'Time to generate, over the cells'
subtitle = 'Median and range, in a fresh process. A level line is linear time.'
y_label = 'time a cell'; y_unit = 'time'; has_key = 0
if (panels > 6) { columns = 4; plot_height = 170 }
load 'panels.gp'

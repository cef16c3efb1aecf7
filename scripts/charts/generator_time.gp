# Each generator's time per cell against size.
load 'generator_time.data'
load 'style.gp'
heading = 'Time per cell to generate a maze'
subtitle = 'Median and range, in a fresh process. A level line is linear time.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'time per cell'; y_unit = 'time'; has_key = 0
if (panels > 6) { columns = 4; plot_height = 170 }
load 'panels.gp'

# Each generator's peak memory against size.
load 'generator_memory.data'
load 'style.gp'
heading = 'Peak memory of generating'
subtitle = 'The whole process, the maze included.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'resident memory'; y_unit = 'bytes'; has_key = 0
if (panels > 6) { columns = 4; plot_height = 170 }
load 'panels.gp'

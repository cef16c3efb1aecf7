# Peak heap.
load 'heap_bytes.data'
load 'style.gp'
heading = 'Peak heap'
subtitle = 'Medians of the most memory allocated at once, touched or not. The maze is not included.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'heap'; y_unit = 'bytes'
load 'panels.gp'

# Peak call stack, with common limits drawn across.
load 'stack_bytes.data'
load 'style.gp'
heading = 'Peak call stack'
subtitle = 'Medians: half the mazes need more. A search above a dashed line overflows a stack of that size.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'stack'; y_unit = 'bytes'
load 'panels.gp'

# Path length as a ratio to the shortest.
load 'path_length.data'
load 'style.gp'
heading = 'Path length as a ratio to the shortest'
subtitle = 'Medians. Solvers that find a shortest path lie on top of each other at 1×.'
x_label = 'maze side'; x_unit = 'side'
y_label = 'length ratio'; y_unit = 'times'
load 'panels.gp'

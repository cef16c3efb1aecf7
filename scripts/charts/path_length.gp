# Path length over the shortest.
load 'path_length.data'
load 'style.gp'
heading = 'Path length over the shortest'
subtitle = 'Medians. Solvers that find a shortest path lie on top of each other at 1×.'
y_label = 'length ratio'; y_unit = 'times'
load 'panels.gp'

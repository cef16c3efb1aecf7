# Greatest depth against stack size, for each build.
load 'limits.data'
load 'style.gp'
heading = 'The greatest depth that finishes'
subtitle = 'For each build of the solver. The key gives the measured bytes per level; builds with the same frame coincide.'
x_label = 'stack size'; x_unit = 'bytes'
y_label = 'depth'; y_unit = 'count'
load 'panels.gp'

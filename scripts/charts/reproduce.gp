# A run with the one that it repeats.
load 'reproduce.data'
load 'style.gp'
heading = 'This run and the one that it repeats'
subtitle = 'Median time, as measured: no allowance is made for the speed of the machine.'
y_label = 'time'; y_unit = 'time'
load 'panels.gp'

# Steps against tiles.
load 'steps.data'
load 'style.gp'
heading = 'Steps: how often a tile is entered'
subtitle = 'Medians.'.(has_notes ? ' The number in the key is the fitted exponent.' : '')
y_label = 'steps'; y_unit = 'count'
load 'panels.gp'

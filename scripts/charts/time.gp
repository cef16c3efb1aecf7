# Time against tiles, log-log.
load 'time.data'
load 'style.gp'
heading = 'Time to solve a maze'
subtitle = 'Medians with 95% intervals.'.(has_notes ? ' The number in the key is the fitted exponent: 1 is linear in the tiles, 2 quadratic.' : '')
y_label = 'time'; y_unit = 'time'
load 'panels.gp'

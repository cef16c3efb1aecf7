# Time against size, log-log.
load 'time.data'
load 'style.gp'
heading = 'Time to solve a maze'
subtitle = time_name.'. '.intervals.'Each panel has its own scale.'
x_label = 'maze side'; x_unit = 'side'
if (has_notes && !(is_slide && panels > 2)) {
    subtitle = subtitle.' The key gives the measured growth: 1 is linear in the tiles, 2 quadratic.'
}
y_label = 'time'; y_unit = 'time'; own_scales = 1
load 'panels.gp'

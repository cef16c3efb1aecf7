# Steps against size.
load 'steps.data'
load 'style.gp'
heading = 'Steps: how often a tile is entered'
subtitle = 'Medians. Each panel has its own scale.'
x_label = 'maze side'; x_unit = 'side'
if (has_notes && !(is_slide && panels > 2)) {
    subtitle = subtitle.' The key gives the measured growth: 1 is linear in the tiles, 2 quadratic.'
}
y_label = 'steps'; y_unit = 'count'; own_scales = 1
load 'panels.gp'

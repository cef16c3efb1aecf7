# What a step costs as a search gets deeper.
load 'depth_cost.data'
load 'style.gp'
heading = 'What depth costs: time per step on one long corridor'
subtitle = rules ? 'Dashed: the depth at which the frames of recursive fill each cache of this processor. ' : ''
subtitle = subtitle.'Each panel has its own scale.'
x_label = 'depth of the search'
y_label = 'time per step'; y_unit = 'time'; y_is_log = 0; starts_at_zero = 1; own_scales = 1
load 'panels.gp'

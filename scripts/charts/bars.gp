# Times as bars: one panel for each file, or for each family of a run with one size.
load 'bars.data'
load 'style.gp'
heading = 'Time to solve a maze'
subtitle = time_name.(has_intervals ? ', with 95% confidence intervals' : '').'. Each panel has its own scale.'
has_parts = 0
load 'bar_panels.gp'

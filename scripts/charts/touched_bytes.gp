# The memory that a solve writes to, with the call stack's share of it.
load 'touched_bytes.data'
load 'style.gp'
heading = 'Memory that a solve touches'
subtitle = 'The dark part of a bar is call stack, and the pale part is the rest. Each panel has its own scale.'
has_parts = 1
load 'bar_panels.gp'

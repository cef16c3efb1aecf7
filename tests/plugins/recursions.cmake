# For the tests of stress and worst. Each file's name differs from its solver's on purpose.
foreach(habit tail_call costly_turns costly_junctions short_route fill fills_once)
  add_plugin(recursion_${habit} recursions.c)
  target_compile_definitions(recursion_${habit} PRIVATE HABIT=${habit})
  target_compile_options(recursion_${habit} PRIVATE -O2 -fno-sanitize=all)
  add_dependencies(tests recursion_${habit})
endforeach()

foreach(habit dead_ends right_hand islands never_marks idle needs_border fixed_arrays last_row in_prepare
              by_rows inner_start)
  add_plugin(recursion_${habit} hidden_depths.c)
  target_compile_definitions(recursion_${habit} PRIVATE HABIT=${habit})
  target_compile_options(recursion_${habit} PRIVATE -O2 -fno-sanitize=all -Wno-tautological-compare)
  add_dependencies(tests recursion_${habit})
endforeach()

# For replay_test.c and tests/page/.
foreach(habit waits_on_stack leaves_twice enters_outside gives_up dies_midway states_its_length)
  add_plugin(${habit}_plugin traced.c)
  set_target_properties(${habit}_plugin PROPERTIES OUTPUT_NAME ${habit})
  target_compile_definitions(${habit}_plugin PRIVATE HABIT=${habit})
  add_dependencies(tests ${habit}_plugin)
endforeach()

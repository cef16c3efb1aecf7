# Plug-ins for the tests and for `make validate`. Those that need a correct search borrow bfs.

function(add_test_plugin file source)
  add_plugin(${file}_plugin "${source};${PROJECT_SOURCE_DIR}/src/solvers/bfs.c")
  set_target_properties(${file}_plugin PROPERTIES OUTPUT_NAME ${file})
  use_private_headers(${file}_plugin)
  target_compile_definitions(${file}_plugin PRIVATE VARIANT=plain ${ARGN})
  add_dependencies(tests ${file}_plugin)
endfunction()

foreach(habit crashes hangs exits prints babbles hoards scribbles gives_up_rarely
        errs_rarely)
  add_test_plugin(${habit} misbehaving.c HABIT=${habit})
endforeach()
add_test_plugin(from_the_future misbehaving.c HABIT=prints VERSION=99)
add_test_plugin(no_symbol misbehaving.c HABIT=prints mb_plugin=another_name)
add_test_plugin(last_row_fault last_row_fault.c)
add_test_plugin(start_fault start_fault.c)
add_test_plugin(needs_the_machine needs_the_machine.c)
foreach(percent 0 5 25)
  add_test_plugin(slowed_${percent} slowed.c PERCENT=${percent})
endforeach()

foreach(habit spins sleeps touches_heap touches_static touches_mapping touches_stack grows
        takes_pages starts_threads times_itself logs_place stops_once)
  add_test_plugin(${habit} known_cost.c HABIT=${habit})
endforeach()
add_test_plugin(prepares known_cost.c HABIT=prepares PREPARES)
target_link_libraries(starts_threads_plugin PRIVATE Threads::Threads)

function(add_textbook_plugin file)
  add_plugin(${file}_plugin textbook.c)
  set_target_properties(${file}_plugin PROPERTIES OUTPUT_NAME ${file} C_VISIBILITY_PRESET default)
  target_compile_options(${file}_plugin PRIVATE ${ARGN})
  add_dependencies(tests ${file}_plugin)
endfunction()

foreach(habit marks_maze copies_maze remembers)
  add_textbook_plugin(${habit} -DHABIT=${habit})
endforeach()
add_textbook_plugin(own_names -DHABIT=copies_maze -O0)
add_textbook_plugin(leaps -DHABIT=copies_maze -DFRAME_BYTES=4000000 -fno-stack-clash-protection)

# Plug-ins for one test file each.
file(GLOB plugin_lists CONFIGURE_DEPENDS *.cmake)
foreach(list IN LISTS plugin_lists)
  include("${list}")
endforeach()

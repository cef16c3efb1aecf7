# Whole programs, for --program.
function(add_test_program name source)
  add_executable(${name}_program "${PROJECT_SOURCE_DIR}/${source}")
  set_target_properties(${name}_program PROPERTIES OUTPUT_NAME ${name})
  target_compile_definitions(${name}_program PRIVATE _GNU_SOURCE)
  # They stand for users' programs, whose deaths no sanitizer explains.
  target_compile_options(${name}_program PRIVATE -fno-sanitize=all)
  target_link_options(${name}_program PRIVATE -fno-sanitize=all)
  add_dependencies(tests ${name}_program)
endfunction()

add_test_program(habit tests/programs/habit.c)
add_test_program(untraced tests/programs/untraced.c)
add_test_program(by-recursion examples/programs/recursive.c)
add_test_program(by-stack examples/programs/stack.c)
add_test_program(limited_calls tests/programs/limited_calls.c)

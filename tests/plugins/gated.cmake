# For counts_test and race_test.
function(add_gated_plugin file)
  add_plugin(${file}_plugin gated.c)
  set_target_properties(${file}_plugin PROPERTIES OUTPUT_NAME ${file})
  target_compile_definitions(${file}_plugin PRIVATE _GNU_SOURCE ${ARGN})
  # Unoptimised code would add the reads and writes of its own variables to the known costs.
  target_compile_options(${file}_plugin PRIVATE -O2)
  add_dependencies(tests ${file}_plugin)
endfunction()

add_gated_plugin(gated)
add_gated_plugin(gated_nops NOPS=1024)
add_gated_plugin(gated_lines LINES=4096)
add_gated_plugin(gated_slow PERCENT=400)

# A folder for each release, named by its commit: the runs that it wrote, a copy of its headers, and
# a plug-in and a library program built against those. Nothing in them follows later changes.

foreach(release 78d8c79 dc1a727)
  add_library(plugin_${release} MODULE ${release}/plugin.c)
  set_target_properties(plugin_${release} PROPERTIES PREFIX "")

  add_executable(program_${release} ${release}/program.c)
  target_compile_definitions(program_${release} PRIVATE _GNU_SOURCE)
  target_link_libraries(program_${release} PRIVATE mazebench::mazebench)

  foreach(target plugin_${release} program_${release})
    target_include_directories(${target} BEFORE PRIVATE ${release}/include)
    add_dependencies(tests ${target})
  endforeach()
endforeach()

# The whole program of dc1a727/runs/program.
add_executable(recursive dc1a727/recursive.c)
add_dependencies(tests recursive)

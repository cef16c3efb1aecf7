# A plug-in and a library program as users of the release built them: against include/, a kept copy
# of its headers. Nothing in this folder follows later changes.

add_library(released_plugin MODULE plugin.c)
set_target_properties(released_plugin PROPERTIES PREFIX "" OUTPUT_NAME released)

add_executable(released_program program.c)
target_compile_definitions(released_program PRIVATE _GNU_SOURCE)
target_link_libraries(released_program PRIVATE mazebench::mazebench)

foreach(target released_plugin released_program)
  target_include_directories(${target} BEFORE PRIVATE include)
  add_dependencies(tests ${target})
endforeach()

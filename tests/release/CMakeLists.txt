# Each release has a folder, named by its commit, with result folders that the release wrote.

# This plug-in is built against the first release's header, so it stands for a ready-built plug-in.
add_library(plugin_78d8c79 MODULE 78d8c79/plugin.c)
set_target_properties(plugin_78d8c79 PROPERTIES PREFIX "")
target_include_directories(plugin_78d8c79 BEFORE PRIVATE 78d8c79)

# The stored runs measured this example program, so the tests need it to repeat them.
add_executable(recursive ${PROJECT_SOURCE_DIR}/examples/programs/recursive.c)

add_dependencies(tests plugin_78d8c79 recursive)

# mazebench itself compiles this source in a test. The target only gives the linters its flags.
add_plugin(source_of_dc1a727 dc1a727/plugin.c)

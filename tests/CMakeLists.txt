find_library(cmocka_LIBRARY cmocka)
find_path(cmocka_INCLUDE_DIR cmocka.h)
if(NOT cmocka_LIBRARY OR NOT cmocka_INCLUDE_DIR)
  message(STATUS "cmocka is missing, so the tests are left out. On Debian: apt-get install libcmocka-dev")
  return()
endif()
find_package(Threads REQUIRED)
include_directories(SYSTEM "${cmocka_INCLUDE_DIR}")

# Built by the target `tests`, so that a plain build stays short.
add_custom_target(tests)
add_subdirectory(plugins EXCLUDE_FROM_ALL)
add_subdirectory(release EXCLUDE_FROM_ALL)

add_library(test_support STATIC EXCLUDE_FROM_ALL support.c shell.c runs.c made_up_run.c)
use_private_headers(test_support)
target_link_libraries(test_support PUBLIC mazebench_harness "${cmocka_LIBRARY}" Threads::Threads)
target_compile_definitions(test_support PUBLIC "BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\""
                           "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\"")

file(GLOB test_sources CONFIGURE_DEPENDS *_test.c)
foreach(source IN LISTS test_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL "${source}")
  use_private_headers(${name})
  # A TEST is static, so one that main does not list is an unused function.
  target_compile_options(${name} PRIVATE -Werror=unused-function)
  if(name STREQUAL threads_test) # without the harness, whose malloc ThreadSanitizer cannot live with
    target_link_libraries(${name} PRIVATE mazebench "${cmocka_LIBRARY}" Threads::Threads)
  else()
    target_link_libraries(${name} PRIVATE test_support)
  endif()
  add_dependencies(tests ${name})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()
add_dependencies(tests mazebench_program dijkstra wall_follower minimal)

target_link_options(allocation_test PRIVATE
                    -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--wrap=free)

add_library(fuzz_target OBJECT EXCLUDE_FROM_ALL fuzz/parsers.c)
use_private_headers(fuzz_target)
if(MAZEBENCH_FUZZ)
  add_executable(fuzz_parsers $<TARGET_OBJECTS:fuzz_target>)
  target_link_libraries(fuzz_parsers PRIVATE mazebench_harness -fsanitize=fuzzer)
endif()

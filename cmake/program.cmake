# The harness and the program. They link the library's objects, internal functions included.

include(CheckSymbolExists)
check_symbol_exists(mallinfo2 malloc.h has_glibc)
if(NOT has_glibc)
  message(FATAL_ERROR "The program needs glibc 2.33 or later, whose malloc it counts. "
                      "For the library alone, pass -DMAZEBENCH_PROGRAM=OFF.")
endif()

function(require_library name header package)
  find_library(${name}_LIBRARY ${name})
  find_path(${name}_INCLUDE_DIR ${header})
  if(NOT ${name}_LIBRARY OR NOT ${name}_INCLUDE_DIR)
    message(FATAL_ERROR "lib${name} is missing. On Debian: apt-get install ${package}")
  endif()
  target_link_libraries(mazebench_harness PUBLIC "${${name}_LIBRARY}")
  target_include_directories(mazebench_harness SYSTEM PUBLIC "${${name}_INCLUDE_DIR}")
endfunction()

set(generated "${PROJECT_BINARY_DIR}/generated")

# Puts the files that match some patterns into the program, as the array `name`.
function(embed_files name)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  add_custom_command(OUTPUT "${generated}/${name}.c" DEPENDS ${files} cmake/embed.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DFILES=${files}" "-DOUTPUT=${generated}/${name}.c"
            -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
  set(embedded_sources ${embedded_sources} "${generated}/${name}.c" PARENT_SCOPE)
endfunction()

embed_files(public_headers include/mazebench/*.h)
embed_files(driver_files bench/measure/plugin/driver/*)
embed_files(chart_templates scripts/charts/*.gp)
embed_files(report_files bench/report/page/*)
embed_files(replay_files bench/report/replay/page/*)

# Runs at every build, so that the commit in a run's record is never stale.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(JOIN " " all_flags ${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}} ${code_flags} ${solver_flags})
add_custom_target(mazebench_build_info BYPRODUCTS "${generated}/build_info.h" VERBATIM
  COMMAND ${CMAKE_COMMAND} "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${generated}/build_info.h"
          "-DCOMPILER=${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}" "-DFLAGS=${all_flags}"
          -P "${PROJECT_SOURCE_DIR}/cmake/build_info.cmake")

# The builds of bench/measure/builds.h. The padding goes before a function, and is never run.
set(layout_step 8)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)")
  set(layout_step 2) # the flag counts instructions, which are 4 bytes here
endif()
foreach(layout RANGE 1 7)
  math(EXPR padding "${layout} * ${layout_step}")
  add_solver_variant(layout${layout} -fpatchable-function-entry=${padding},${padding})
  list(APPEND variant_objects $<TARGET_OBJECTS:mazebench_layout${layout}>)
endforeach()
foreach(level O0 Os O3)
  add_solver_variant(${level} -${level})
  list(APPEND variant_objects $<TARGET_OBJECTS:mazebench_${level}>)
endforeach()

file(GLOB_RECURSE harness_sources CONFIGURE_DEPENDS bench/*.c)
add_library(mazebench_harness STATIC ${harness_sources} ${embedded_sources} ${library_objects}
            ${variant_objects})
compile_as_source(mazebench_harness)
add_dependencies(mazebench_harness mazebench_build_info)
target_include_directories(mazebench_harness PRIVATE "${generated}")
find_package(Threads REQUIRED)
target_link_libraries(mazebench_harness PUBLIC PNG::PNG Threads::Threads m ${CMAKE_DL_LIBS})
# Lazy binding would put the dynamic linker's frames on the stack that is being measured.
target_link_options(mazebench_harness INTERFACE -Wl,-z,now)
# A wrapper's watched build calls the hooks of bench/measure/worker/watch.c.
target_link_options(mazebench_harness INTERFACE "LINKER:--export-dynamic-symbol=__tsan_*")
require_library(csv csv.h libcsv-dev)
require_library(jansson jansson.h libjansson-dev)
require_library(crypt crypt.h libcrypt-dev)
require_library(md sha2.h libmd-dev)
require_library(pcre2-8 pcre2.h libpcre2-dev)

option(MAZEBENCH_GIF "Write GIFs, if libcgif is there" ON)
find_library(cgif_LIBRARY cgif)
find_path(cgif_INCLUDE_DIR cgif.h)
if(MAZEBENCH_GIF AND cgif_LIBRARY AND cgif_INCLUDE_DIR)
  require_library(cgif cgif.h libcgif-dev)
else()
  message(STATUS "Building without libcgif, so `solve -o` writes no GIF. On Debian: apt-get install libcgif-dev")
  target_compile_definitions(mazebench_harness PUBLIC WITHOUT_CGIF)
endif()

# Naming the header's folder has the one file that looks for it built again once it is installed.
find_path(valgrind_INCLUDE_DIR valgrind/callgrind.h)
set_source_files_properties(bench/measure/callgrind/worker.c PROPERTIES
                            COMPILE_DEFINITIONS "VALGRIND_FOLDER=${valgrind_INCLUDE_DIR}")

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(mazebench_program ${cli_sources})
compile_as_source(mazebench_program)
set_target_properties(mazebench_program PROPERTIES OUTPUT_NAME mazebench)
target_link_libraries(mazebench_program PRIVATE mazebench_harness)

add_custom_command(TARGET mazebench_program POST_BUILD VERBATIM
  COMMAND sh "${PROJECT_SOURCE_DIR}/scripts/man-page.sh" $<TARGET_FILE:mazebench_program>
          "${PROJECT_BINARY_DIR}/mazebench.1")

if(MAZEBENCH_PEERS)
  enable_language(CXX)
  add_plugin(boost bench/peers/boost.cpp)
  target_compile_features(boost PRIVATE cxx_std_17)
endif()

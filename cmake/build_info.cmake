# Writes the header OUTPUT with the commit, COMPILER and FLAGS, touching it only on a change.
set(commit "")
if(EXISTS "${SOURCE}/.git")
  execute_process(COMMAND git describe --always --dirty --abbrev=12 --exclude=* WORKING_DIRECTORY "${SOURCE}"
                  OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(commit STREQUAL "")
  set(commit unknown)
endif()
# A hash of what a built-in solve runs.
file(GLOB solver_files "${SOURCE}/src/solvers/*" "${SOURCE}/src/memory.*" "${SOURCE}/src/grid.h"
     "${SOURCE}/bench/measure/worker/heap.c" "${SOURCE}/bench/measure/worker/passes.c")
foreach(file IN LISTS solver_files)
  file(SHA256 "${file}" hash)
  string(SHA256 solver_source "${solver_source}${hash}")
endforeach()
string(REGEX REPLACE "([\"\\])" "\\\\\\1" FLAGS "${FLAGS}")
file(CONFIGURE OUTPUT "${OUTPUT}" @ONLY CONTENT [[
#define BUILD_COMMIT "@commit@"
#define BUILD_COMPILER "@COMPILER@"
#define BUILD_FLAGS "@FLAGS@"
#define BUILD_SOLVER_SOURCE "@solver_source@"
]])

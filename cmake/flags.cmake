# Compiler settings.

# -O2 is the usual build; -O3 is one of the variants that `stress` sets beside it.
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  string(REPLACE "-O3" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# Stack probes make an overflow land in the guard. clang 14 ignores the flag on aarch64, and a run
# must not record one that did nothing.
include(CheckCCompilerFlag)
check_c_compiler_flag(-fstack-clash-protection has_stack_probes)
if(has_stack_probes)
  set(probe_flags -fstack-clash-protection)
endif()

# Aligned functions give each code layout a known place in a cache line.
set(code_flags ${probe_flags} -falign-functions=64)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  list(APPEND code_flags -ftree-vectorize -fvect-cost-model=dynamic) # as clang does at -O2
endif()
set(solver_flags -fno-optimize-sibling-calls)

set(warning_flags -Wall -Wextra -Wshadow -Wconversion -Wformat=2 -Wvla -Wundef
    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
    -Wno-sign-conversion -Wno-format-nonliteral)
# Every command must work under `ulimit -s 64`. Frames differ between compilers, so one is held to it.
if(MAZEBENCH_STRICT AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  list(APPEND warning_flags -Wframe-larger-than=20000)
endif()

# For tests, which are held to no warnings.
function(use_private_headers target)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/include")
  target_compile_definitions(${target} PRIVATE _GNU_SOURCE)
  target_compile_options(${target} PRIVATE ${code_flags})
endfunction()

function(compile_as_source target)
  use_private_headers(${target})
  target_compile_options(${target} PRIVATE ${warning_flags} $<$<BOOL:${MAZEBENCH_STRICT}>:-Werror>)
endfunction()

# A plug-in, as NAME.so in the current build folder.
function(add_plugin name source)
  add_library(${name} MODULE ${source})
  set_target_properties(${name} PROPERTIES PREFIX "")
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/include")
  target_compile_options(${name} PRIVATE ${probe_flags})
endfunction()

cmake_minimum_required(VERSION 3.21)

# `make clean` deletes a folder only if it holds this file. A folder that had anything else in it
# before the first build does not get one.
file(GLOB already_there RELATIVE "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/*")
list(REMOVE_ITEM already_there CMakeFiles CMakeCache.txt)
if(NOT already_there)
  file(TOUCH "${CMAKE_CURRENT_BINARY_DIR}/.mazebench-build")
endif()

file(STRINGS include/mazebench/version.h version_line REGEX "define MB_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(mazebench VERSION ${version} LANGUAGES C
        DESCRIPTION "Maze generators, solvers and a harness that measures them")

option(MAZEBENCH_PROGRAM "Build the program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(MAZEBENCH_TESTS "Build the tests, if cmocka is there" ${PROJECT_IS_TOP_LEVEL})
option(MAZEBENCH_STRICT "Make warnings in the source errors" OFF)
option(MAZEBENCH_PEERS "Build the Boost.Graph plug-in" OFF)
option(MAZEBENCH_FUZZ "Build the libFuzzer target; needs clang" OFF)

include(GNUInstallDirs)
include(cmake/flags.cmake)
include(cmake/library.cmake)
if(MAZEBENCH_PROGRAM)
  include(cmake/program.cmake)
  add_subdirectory(examples)
  if(MAZEBENCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()

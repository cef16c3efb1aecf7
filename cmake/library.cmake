# libmazebench: src/ and gen/. It needs libpng alone.

find_package(PNG REQUIRED)

file(GLOB solver_sources CONFIGURE_DEPENDS src/solvers/*.c)
file(GLOB core_sources CONFIGURE_DEPENDS src/*.c src/formats/*.c gen/*.c)

# Every solver is compiled once a variant; see src/solvers/hooks.h.
function(add_solver_variant variant)
  add_library(mazebench_${variant} OBJECT ${solver_sources})
  compile_as_source(mazebench_${variant})
  target_compile_definitions(mazebench_${variant} PRIVATE VARIANT=${variant})
  target_compile_options(mazebench_${variant} PRIVATE ${solver_flags} -fstack-usage ${ARGN})
endfunction()

add_solver_variant(plain)
add_solver_variant(traced -DTRACED)

add_library(mazebench_core OBJECT ${core_sources})
compile_as_source(mazebench_core)
target_link_libraries(mazebench_core PRIVATE PNG::PNG)

set(library_objects $<TARGET_OBJECTS:mazebench_core> $<TARGET_OBJECTS:mazebench_plain>
    $<TARGET_OBJECTS:mazebench_traced>)

add_library(mazebench SHARED ${library_objects})
add_library(mazebench::mazebench ALIAS mazebench)
set_target_properties(mazebench PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
target_link_libraries(mazebench PRIVATE PNG::PNG)
target_include_directories(mazebench PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

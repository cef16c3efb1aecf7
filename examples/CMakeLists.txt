add_plugin(dijkstra dijkstra.c)
add_plugin(wall_follower wall_follower.c)
add_plugin(minimal minimal.c)
add_plugin(textbook textbook.c)
add_plugin(flood_fill flood_fill.c)
add_plugin(bare_function recipes/bare_function.c)

add_executable(solve_maze solve_maze.c)
target_link_libraries(solve_maze PRIVATE mazebench::mazebench)

foreach(example dijkstra wall_follower minimal textbook flood_fill bare_function solve_maze)
  compile_as_source(${example})
endforeach()

add_plugin(allocator allocator.c)
add_dependencies(tests allocator)

/* The built-in solvers: identifier, name, flags, default order, summary and any further fields.
 *
 * A solver's place here picks its chart colour, so add new ones at the end. */
#ifndef SRC_SOLVERS_LIST_H
#define SRC_SOLVERS_LIST_H

#define ON_INT_GRID .prepare = prepare_int_grid, .release = free

#define BUILT_IN_SOLVERS(X)                                                                        \
    X(stack, "stack", 0, "URDL", "depth first, in a loop with its own stack")                      \
    X(recursive, "recursive", MB_RECURSIVE, "URDL", "depth first, calls itself for each tile")     \
    X(relax, "relax", MB_SHORTEST | MB_RECURSIVE, "UDLR",                                          \
      "recursive; enters a tile again by each shorter route")                                      \
    X(relax_stack, "relax-stack", MB_SHORTEST, "UDLR", "relax on an explicit stack")               \
    X(bfs, "bfs", MB_SHORTEST, "URDL", "breadth first, nearest tiles first")                       \
    X(bfs_fast, "bfs-fast", MB_SHORTEST, "URDL", "breadth first from both ends, tuned")            \
    X(astar, "astar", MB_SHORTEST, "URDL", "A* with the Manhattan distance")                       \
    X(stack_textbook, "stack-textbook", 0, "URDL",                                                 \
      "stack as a first course writes it, on a grid of int", ON_INT_GRID)                          \
    X(recursive_textbook, "recursive-textbook", MB_RECURSIVE, "URDL",                              \
      "recursive as a first course writes it, on a grid of int", ON_INT_GRID)

#endif

/* The built-in `stack` again, as a plug-in, and so at another place in the program. */
#undef VARIANT
#define VARIANT copy
#include "src/solvers/stack.c" // NOLINT(bugprone-suspicious-include)

const mb_solver mb_plugin = {
    .interface_version = MB_SOLVER_INTERFACE, .name = "copy", .solve = solve_stack_copy};

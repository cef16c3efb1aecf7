/* The built-in `stack`, slowed by a known share: it waits until 5% more than its own time has
 * passed. */
#undef VARIANT
#define VARIANT slowed
#include "src/solvers/stack.c" // NOLINT(bugprone-suspicious-include)

#include <time.h>

static int64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    int64_t start = now_ns();
    mb_outcome outcome = solve_stack_slowed(problem, path);
    int64_t end = start + (now_ns() - start) * 105 / 100;
    while (now_ns() < end)
        continue;
    return outcome;
}

const mb_solver mb_plugin = {
    .interface_version = MB_SOLVER_INTERFACE, .name = "slowed", .solve = solve};

/* bfs, slowed by a known share: it waits until PERCENT more than its own time has passed. */
#include <mazebench/solver.h>
#include <time.h>

mb_solve_fn solve_bfs_plain;

static int64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    int64_t start = now_ns();
    mb_outcome outcome = solve_bfs_plain(problem, path);
    int64_t end = start + (now_ns() - start) * (100 + PERCENT) / 100;
    while (now_ns() < end)
        continue;
    return outcome;
}

const mb_solver mb_plugin = {MB_SOLVER_INTERFACE, "slowed", MB_SHORTEST, solve};

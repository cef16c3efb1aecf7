#include "bench/measure/builds.h"

#include "src/solvers/list.h"

#include <mazebench/solve.h>

#define DECLARE(id, ...) mb_solve_fn solve_##id##_O0, solve_##id##_Os, solve_##id##_O3;
BUILT_IN_SOLVERS(DECLARE)

#define ROW(id, ...) {solve_##id##_O0, solve_##id##_Os, solve_##id##_O3},
static mb_solve_fn *const other_builds[][BUILD_COUNT - 1] = {BUILT_IN_SOLVERS(ROW)};

const char *build_name(size_t build) {
    static const char *const names[BUILD_COUNT] = {"default", "O0", "Os", "O3"};
    return names[build];
}

bool solver_in_build(const mb_solver *solver, size_t build, mb_solver *built) {
    *built = *solver;
    for (size_t i = 0; build > 0 && mb_solver_at(i); i++)
        if (mb_solver_at(i) == solver) {
            built->solve = other_builds[i][build - 1];
            return true;
        }
    return build == 0;
}

/* The table of entry points: one for each build of each built-in solver. */
#include "bench/measure/builds.h"

#include "src/solvers/list.h"

#include <mazebench/solve.h>

/* The build gives each variant of a solver its own name; see src/solvers/hooks.h. */
// clang-format off
#define VARIANTS(X, id) \
    X(id, plain) X(id, layout1) X(id, layout2) X(id, layout3) X(id, layout4) X(id, layout5) \
    X(id, layout6) X(id, layout7) X(id, O0) X(id, Os) X(id, O3)
// clang-format on

#define DECLARE_VARIANT(id, variant) mb_solve_fn solve_##id##_##variant;
#define DECLARE(id, ...) VARIANTS(DECLARE_VARIANT, id)
BUILT_IN_SOLVERS(DECLARE)

#define NAME_VARIANT(id, variant) solve_##id##_##variant,
#define ROW(id, ...) {VARIANTS(NAME_VARIANT, id)},
static mb_solve_fn *const entry_points[][BUILD_COUNT] = {BUILT_IN_SOLVERS(ROW)};

const char *build_name(build_id build) {
    static const char *const names[] = {[BUILD_O0] = "O0", [BUILD_OS] = "Os", [BUILD_O3] = "O3"};
    return names[build] ? names[build] : "default";
}

mb_solver built_in_solver(size_t index, build_id build) {
    mb_solver built = *mb_solver_at(index);
    built.solve = entry_points[index][build];
    return built;
}

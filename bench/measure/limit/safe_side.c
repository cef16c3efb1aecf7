#include "bench/measure/limit/safe_side.h"

#include "bench/measure/limit/allowance.h"
#include "bench/measure/limit/limit.h"
#include "bench/results/safety.h"

bool find_safe_side(const bench_solver *solver, size_t stack_bytes, double *side, mb_error *error) {
    *side = INFINITY;
    if (!may_recurse(solver))
        return true;
    allowance measured;
    candidate entrant;
    limit_row row;
    if (!measure_allowance(&measured, error) || !size_up(solver, BUILD_DEFAULT, &entrant, error) ||
        !find_limit(&entrant, (double)stack_bytes, &row, error))
        return false;
    *side = derive_side(&row, solver->shows_stack ? measured.bytes : NAN);
    return true;
}

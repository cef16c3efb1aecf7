#include "bench/runs/solve/solve.h"

#include "bench/measure/limit/prober.h"
#include "bench/measure/limit/shapes.h"
#include "bench/measure/worker/guarded_stack.h"

#include <math.h>

#define MOST_TRIED_STACK_BYTES 1073741824.0
#define LARGE_FRAME_BYTES 256.0
#define MOST_CALLS_PER_TILE 4.0 /* one from each neighbour */

/* Memory is counted in pages, so the two goals lie many pages apart even at a byte per level. */
enum {
    CORRIDOR_TILES = 200000,
    NEAR_GOAL = CORRIDOR_TILES / 4,
    FAR_GOAL = CORRIDOR_TILES - 1
};

bool measure_frames(search *done, mb_error *error) {
    double bytes;
    if (!measure_bytes_per_level(done->plan.solver, BUILD_DEFAULT, &bytes, error))
        return false;
    if (bytes >= 1)
        done->cost.frame_bytes = bytes;
    return true;
}

void measure_need(search *done) {
    trial plan = done->plan;
    done->needed_stack_bytes = NAN;
    if (is_built_in(plan.solver) || !plan.solver->shows_stack)
        return;
    double per_tile = MOST_CALLS_PER_TILE * fmax(done->cost.frame_bytes, LARGE_FRAME_BYTES);
    double ample = BASE_STACK_BYTES + per_tile * tiles_in(size_of(&plan.mazes->maze));
    reading again = done->result;
    plan.limits.stack_bytes = (size_t)fmin(ample, MOST_TRIED_STACK_BYTES);
    plan.show_output = plan.keeps_paths = false;
    mb_error no_room; /* for so large a stack, which leaves the need unknown */
    if (plan.limits.stack_bytes > done->plan.limits.stack_bytes &&
        !measure_maze(&plan, COUNT_NEVER, &again, &no_room))
        return;
    if (is_finished(again.status))
        done->needed_stack_bytes = fmax(again.metrics.stack_bytes, again.prepare_stack_bytes);
    else if (again.status == STATUS_STACK_OVERFLOW && ample <= MOST_TRIED_STACK_BYTES)
        done->needed_stack_bytes = INFINITY;
}

/* The corridor is as long wherever the goal is, so memory that goes by the tile cancels out. */
static bool count_to_goal(const bench_solver *solver, uint32_t goal, metrics *counts,
                          mb_error *error) {
    known_maze known;
    if (!make_corridor(&(corridor){.moves = "R"}, CORRIDOR_TILES, true, &known, error))
        return false;
    known.shortest = goal;
    trial plan = {.pass = PASS_COUNT,
                  .solver = solver,
                  .limits.timeout_ns = default_timeout_ns(size_of(&known.maze)),
                  .mazes = &known,
                  .maze_count = 1};
    reading result;
    bool ok = set_only_goal(&known.maze, mb_tile_at(&known.maze, 0, goal), error) &&
              run_once(&plan, &result, error);
    *counts = ok && result.status == STATUS_OK ? result.metrics : no_metrics();
    mb_maze_free(&known.maze);
    return ok;
}

bool measure_entries(search *done, mb_error *error) {
    if (!takes_size(done->plan.solver, (maze_size){.rows = 1, .cols = CORRIDOR_TILES}))
        return true;
    metrics near, far;
    if (!count_to_goal(done->plan.solver, NEAR_GOAL, &near, error) ||
        !count_to_goal(done->plan.solver, FAR_GOAL, &far, error))
        return false;
    double levels = far.max_depth - near.max_depth;
    if (levels != FAR_GOAL - NEAR_GOAL)
        return true; /* its depth is not the length of its route */
    double bytes = round((far.touched_bytes - near.touched_bytes) / levels);
    if (bytes >= 1)
        done->cost.entry_bytes = bytes;
    return true;
}

#include "bench/runs/solve/solve.h"

#include "bench/measure/limit/limit_search.h"
#include "bench/measure/limit/shapes.h"
#include "bench/measure/worker/guarded_stack.h"
#include "bench/support/units.h"

#include <math.h>

#define MOST_TRIED_STACK_BYTES (1024.0 * MEBIBYTE)
#define AMPLE_FRAME_BYTES 256.0
#define MOST_CALLS_PER_TILE 4.0 /* one from each neighbour */

/* Memory is counted in pages, so the two goals lie many pages apart even at a byte per level. */
enum {
    CORRIDOR_TILES = 200000,
    NEAR_GOAL = CORRIDOR_TILES / 4,
    FAR_GOAL = CORRIDOR_TILES - 1
};

void measure_frames(search *done) {
    double bytes =
        measure_stack_growth(done->plan.solver, BUILD_DEFAULT, (limit_rules){0}).bytes_per_level;
    if (bytes >= 1)
        done->cost.frame_bytes = bytes;
}

/* It gives up if there is no room for so large a stack, which leaves the need unknown. */
static void solve_on_ample_stack(void *context) {
    search *done = context;
    trial plan = done->plan;
    double per_tile = MOST_CALLS_PER_TILE * fmax(done->cost.frame_bytes, AMPLE_FRAME_BYTES);
    double ample = BASE_STACK_BYTES + per_tile * tiles_in(size_of(&plan.mazes->maze));
    plan.limits.stack_bytes = (size_t)fmin(ample, MOST_TRIED_STACK_BYTES);
    plan.show_output = plan.keeps_paths = false;
    bool is_larger = plan.limits.stack_bytes > done->plan.limits.stack_bytes;
    reading again = is_larger ? measure_maze(&plan, COUNT_NEVER) : done->result;
    if (is_finished(again.status))
        done->needed_stack_bytes = stack_needed(&again);
    else if (again.status == STATUS_STACK_OVERFLOW && ample <= MOST_TRIED_STACK_BYTES)
        done->needed_stack_bytes = INFINITY;
}

void measure_need(search *done) {
    done->needed_stack_bytes = NAN;
    if (!is_built_in(&done->plan.solver->info) && !is_program(&done->plan.solver->info))
        try_call(solve_on_ample_stack, done);
}

/* The corridor is as long wherever the goal is, so memory that goes by the tile cancels out. */
static metrics count_to_goal(const bench_solver *solver, uint32_t goal) {
    known_maze known = make_corridor(&(corridor){.moves = "R"}, CORRIDOR_TILES, true);
    set_only_goal(&known.maze, mb_tile_at(&known.maze, 0, goal));
    known.shortest = goal;
    trial plan = {.pass = PASS_COUNT,
                  .solver = solver,
                  .limits.timeout_ns = default_timeout_ns(size_of(&known.maze)),
                  .mazes = &known,
                  .maze_count = 1};
    reading result = run_once(&plan);
    mb_maze_free(&known.maze);
    return result.status == STATUS_OK ? result.metrics : no_metrics();
}

void measure_entries(search *done) {
    if (!takes_size(done->plan.solver, (maze_size){.rows = 1, .cols = CORRIDOR_TILES}))
        return;
    metrics near = count_to_goal(done->plan.solver, NEAR_GOAL);
    metrics far = count_to_goal(done->plan.solver, FAR_GOAL);
    double levels = far.max_depth - near.max_depth;
    if (levels != FAR_GOAL - NEAR_GOAL)
        return; /* its depth is not the length of its route */
    double bytes = round((far.touched_bytes - near.touched_bytes) / levels);
    if (bytes >= 1)
        done->cost.entry_bytes = bytes;
}

/* This file measures the memory that a solver needs for each level of depth, and for a whole
 * maze. */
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
        measure_stack_growth(done->plan.solver, BUILD_DEFAULT, (limit_rules){.mazes = done->rules})
            .bytes_per_level;
    if (bytes >= 1)
        done->cost.frame_bytes = bytes;
}

/* Returns false if the solve cannot be run, as when there is no room for so large a stack. */
static bool solve_on_stack(trial plan, size_t stack_bytes, reading *result) {
    plan.pass = PASS_COLD;
    plan.limits.stack_bytes = stack_bytes;
    plan.show_output = false;
    plan.keeps_answers = false;
    reading_list readings;
    if (!try_trial(&plan, &readings))
        return false;
    *result = take_last_reading(&readings);
    return true;
}

void measure_stack_need(search *done) {
    const trial *plan = &done->plan;
    done->needed_stack_bytes = NAN;
    if (plan->solver->info.kind != SOLVER_PLUGIN)
        return;
    double per_tile = MOST_CALLS_PER_TILE * fmax(done->cost.frame_bytes, AMPLE_FRAME_BYTES);
    double ample = BASE_STACK_BYTES + per_tile * tiles_in(size_of(&plan->mazes->maze));
    size_t stack_bytes = (size_t)fmin(ample, MOST_TRIED_STACK_BYTES);
    reading again = done->result;
    if (stack_bytes > plan->limits.stack_bytes && !solve_on_stack(*plan, stack_bytes, &again))
        return;
    if (is_finished(again.status))
        done->needed_stack_bytes = stack_needed(&again);
    else if (again.status == STATUS_STACK_OVERFLOW && ample <= MOST_TRIED_STACK_BYTES)
        done->needed_stack_bytes = INFINITY;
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
    if (!is_built_in(&done->plan.solver->info) && !allows_straight_corridors(&done->rules))
        return;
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

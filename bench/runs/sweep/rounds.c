/* The second stage: timing, in shuffled rounds.
 *
 * In a round each solver takes turns. A turn is a fresh process, pinned to the round's processor,
 * that solves its mazes once to warm the heap and the stack, and again under the clock. Small mazes
 * go into one turn together, so that the branch predictor cannot learn them. Large or slow ones get
 * a turn each, so that the solvers of a pair run close together in time. */
#include "bench/measure/process.h"
#include "bench/runs/sweep/point.h"
#include "bench/support/clock.h"
#include "bench/support/statistics.h"
#include "src/pcg32.h"

#include <math.h>
#include <stdlib.h>

#define SLOW_SOLVE_NS (50.0 * MILLISECOND)
#define SHORTEST_TURN_NS (1.0 * MILLISECOND)

enum {
    MOST_PASSES = 64,
    SETUP_PASSES = 5,
    LEAST_ROUNDS_OF_LARGE = 3
};

static double typical_cold_ns(const lane *runner) {
    return median(&runner->rows->cold_ns, runner->taken, sizeof(run_row) / sizeof(double));
}

static bool takes_single_turns(const point *at, const lane *runner) {
    return tiles_in(at->what->size) >= POOL_TILES || typical_cold_ns(runner) > SLOW_SOLVE_NS;
}

static bool wants_round(const point *at, const lane *runner, size_t round) {
    if (isnan(typical_cold_ns(runner)) || round >= at->most_rounds)
        return false;
    /* Unless each maze has turns of its own, only the rounds are independent samples. */
    size_t least = LEAST_FOR_INTERVAL;
    if (runner->taken >= LEAST_FOR_INTERVAL && takes_single_turns(at, runner))
        least = typical_cold_ns(runner) > SLOW_SOLVE_NS ? 1 : LEAST_ROUNDS_OF_LARGE;
    return at->plan->rounds || round < least ||
           runner->spent_ns < at->plan->budget_ns / (int64_t)at->plan->solvers.count;
}

/* A lone maze has no pool to fill a turn, so it is solved several times over. */
static size_t timed_passes(const point *at, const lane *runner) {
    if (at->pool_size > 1)
        return 1;
    double solve_ns = runner->rounds > 1 ? runner->wall_ns[0] : typical_cold_ns(runner);
    return (size_t)fmin(ceil(SHORTEST_TURN_NS / fmax(solve_ns, 1)), MOST_PASSES);
}

static double warm_median(const trial *plan, const double *first) {
    size_t step = plan->maze_count * sizeof(reading) / sizeof(double);
    return median(first + step, plan->extra_passes, step);
}

static void record_turn(point *at, lane *runner, const trial *plan, const size_t *indexes,
                        const trial_result *result) {
    run_status status = last_reading(result)->status;
    if (!is_finished(status)) {
        record_failure(at, runner, &runner->rows[indexes[(result->count - 1) % plan->maze_count]],
                       status, result->why);
        return;
    }
    for (size_t i = 0; i < plan->maze_count; i++) {
        size_t slot = (runner->rounds - 1) * at->pool_size + indexes[i];
        run_row *row = &runner->rows[indexes[i]];
        runner->wall_ns[slot] = warm_median(plan, &result->readings[i].wall_ns);
        runner->cpu_ns[slot] = warm_median(plan, &result->readings[i].cpu_ns);
        runner->calibration_ns[slot] = result->calibration_ns;
        row->repeats = fmax(row->repeats, 0) + (double)plan->extra_passes;
    }
}

static bool take_turn(point *at, lane *runner, size_t first, size_t end, int cpu, mb_error *error) {
    known_maze *mazes = zeroed(end - first, sizeof *mazes);
    size_t *indexes = zeroed(end - first, sizeof *indexes);
    trial plan = trial_for(at, runner, TRIAL_TIMED, mazes, 0);
    plan.cpu = cpu;
    plan.extra_passes = timed_passes(at, runner);
    for (size_t index = first; index < end && index < runner->taken; index++)
        if (is_finished(runner->rows[index].status)) {
            indexes[plan.maze_count] = index;
            mazes[plan.maze_count++] = at->pool[index];
        }
    int64_t started = at->machine.now_ns();
    trial_result result = {0};
    bool ok = plan.maze_count == 0 || at->machine.run(&plan, &result, error);
    if (ok && plan.maze_count > 0)
        record_turn(at, runner, &plan, indexes, &result);
    trial_result_free(&result);
    runner->spent_ns += at->machine.now_ns() - started;
    free(mazes);
    free(indexes);
    progress_advance(at->bar, 0);
    return ok;
}

static void shuffle(lane **lanes, size_t count, pcg32 *rng) {
    for (size_t i = 1; i < count; i++) {
        size_t other = pcg32_below(rng, (uint32_t)i + 1);
        lane *moved = lanes[other];
        lanes[other] = lanes[i];
        lanes[i] = moved;
    }
}

static bool run_round(point *at, lane **lanes, size_t count, pcg32 *rng, mb_error *error) {
    int cpu = current_cpu();
    bool single[MAX_ENTRANTS];
    for (size_t i = 0; i < count; i++)
        single[lanes[i] - at->lanes] = takes_single_turns(at, lanes[i]);
    for (size_t index = 0; index < at->pool_size; index++) {
        shuffle(lanes, count, rng);
        for (size_t i = 0; i < count; i++) {
            bool alone = single[lanes[i] - at->lanes];
            if ((alone || index == 0) &&
                !take_turn(at, lanes[i], index, alone ? index + 1 : at->pool_size, cpu, error))
                return false;
        }
    }
    return true;
}

static double *unmeasured(const point *at) {
    double *samples = zeroed(at->most_rounds * at->pool_size, sizeof *samples);
    for (size_t i = 0; i < at->most_rounds * at->pool_size; i++)
        samples[i] = NAN;
    return samples;
}

static bool run_rounds(point *at, mb_error *error) {
    pcg32 rng = pcg32_seeded(at->plan->seed, at->what->size.rows);
    for (size_t round = 0;; round++) {
        lane *lanes[MAX_ENTRANTS];
        size_t count = 0;
        for (lane *runner = at->lanes; runner < at->lanes + at->plan->solvers.count; runner++)
            if (runner->rounds == round && wants_round(at, runner, round)) {
                lanes[count++] = runner;
                runner->rounds++;
            }
        if (count == 0)
            return true;
        if (!run_round(at, lanes, count, &rng, error))
            return false;
    }
}

/* Set-up is what a solve costs when the start is the goal. This spoils the pool's first maze. */
static bool time_setup(point *at, mb_error *error) {
    known_maze *trivial = &at->pool[0];
    mb_maze *maze = &trivial->maze;
    trivial->shortest = 0;
    if (mb_maze_set_goals(maze, MB_GOALS_NONE, error) != MB_OK ||
        mb_maze_add_goal(maze, mb_row_of(maze, maze->start), mb_col_of(maze, maze->start), error) !=
            MB_OK)
        return false;
    for (lane *runner = at->lanes; runner < at->lanes + at->plan->solvers.count; runner++) {
        if (runner->rounds == 0)
            continue;
        trial plan = trial_for(at, runner, TRIAL_TIMED, trivial, 1);
        plan.cpu = current_cpu();
        plan.extra_passes = SETUP_PASSES;
        trial_result result;
        if (!at->machine.run(&plan, &result, error))
            return false;
        if (is_finished(last_reading(&result)->status))
            runner->setup_ns = warm_median(&plan, &result.readings->wall_ns);
        trial_result_free(&result);
    }
    return true;
}

bool time_point(point *at, mb_error *error) {
    size_t needed = 0;
    for (lane *runner = at->lanes; runner < at->lanes + at->plan->solvers.count; runner++) {
        runner->wall_ns = unmeasured(at);
        runner->cpu_ns = unmeasured(at);
        runner->calibration_ns = unmeasured(at);
        if (wants_round(at, runner, 0) && runner->taken > needed)
            needed = runner->taken;
    }
    for (size_t index = 0; index < needed; index++)
        if (!load_maze(at, index, error))
            return false;
    return needed == 0 || (run_rounds(at, error) && time_setup(at, error));
}

/* The second stage: warm times, in rounds.
 *
 * A round goes through the pool batch by batch, and on each batch the solvers take turns in a
 * shuffled order. A turn warms up, and then solves the batch under the clock. The layout moves on
 * with every batch and every round. */
#include "bench/measure/worker/host.h"
#include "bench/runs/sweep/point.h"
#include "bench/support/clock.h"

#include <math.h>
#include <stdlib.h>

#define SHORTEST_TURN_NS (1.0 * MILLISECOND)
#define LONG_SEARCH_STEPS 262144.0
#define WARMING_STEPS                                                                              \
    4096.0 /* for the code, and for what the branches of any maze have in common */
#define MOST_TILES_FOR_FILLER 16e6
#define SPARE_BYTES (64.0 * 1024) /* for the harness's own frames, and the allocator's gaps */
#define SLOWEST_PAGE_FAULT_NS 10000.0

enum {
    MOST_REPEATS = 64
};

/* The mazes of one turn. */
typedef struct {
    known_maze *mazes;
    size_t *indexes; /* in the pool */
    size_t count;
    double tiles, steps;
    double stack_bytes, heap_bytes; /* the most that one of them needs */
} turn;

static void add_maze(const sweep_point *point, const solver_samples *solver, size_t index,
                     turn *mazes) {
    const sweep_row *row =
        &solver->rows[index % solver->row_count]; /* past the pool, one like it */
    if (!is_finished(row->status))
        return;
    mazes->mazes[mazes->count] = point->pool[index];
    mazes->indexes[mazes->count++] = index;
    mazes->tiles += tiles_in(point->workload->size);
    mazes->steps += steps_in(row);
    mazes->stack_bytes = fmax(mazes->stack_bytes, row->metrics.stack_bytes);
    mazes->heap_bytes = fmax(mazes->heap_bytes, row->metrics.heap_bytes);
}

static bool is_learnable(const turn *mazes) {
    return mazes->tiles < UNLEARNABLE_TILES && mazes->steps < UNLEARNABLE_STEPS;
}

/* Adds mazes of the other batches, until the turn has so many steps. */
static void add_from_pool(const sweep_point *point, const solver_samples *solver, size_t batch,
                          double steps, turn *mazes) {
    for (size_t i = 1; i < solver->row_count && mazes->steps < steps; i++) {
        size_t index = (batch + i) % solver->row_count;
        if (index % point->batch_count != batch && mazes->tiles < MOST_TILES_FOR_FILLER)
            add_maze(point, solver, index, mazes);
    }
}

/* A branch predictor would learn a small batch from its warm-up. So other mazes are solved between
 * the warm-up and the clock: those of the pool, and then further seeds. */
static void add_filler(sweep_point *point, const solver_samples *solver, size_t batch,
                       turn *mazes) {
    add_from_pool(point, solver, batch, UNLEARNABLE_STEPS, mazes);
    size_t end = solver->failed_on_filler ? point->pool_size : point->filler_end;
    for (size_t index = point->pool_size; index < end && is_learnable(mazes); index++) {
        load_maze(point, index);
        add_maze(point, solver, index, mazes);
    }
}

/* Built-in solvers leave nothing behind in a process, and have only memory and code to warm. A
 * user's solver may have more, and one that runs twice would find its mazes learnt. Solvers that
 * are compared are treated alike, so one such decides for all. */
static bool has_plain_solvers(const sweep_plan *plan) {
    FOR_EACH (solver, &plan->request.solvers)
        if (!is_built_in(&solver->info) || !same_text(solver->info.label, solver->info.name))
            return false;
    return plan->limits.memory_bytes == 0;
}

/* A lone maze has no pool to fill a turn, so it is solved several times over. */
static size_t repeats_per_turn(const sweep_point *point, const solver_samples *solver) {
    if (is_program(&solver->about->info))
        return 0;
    if (point->pool_size > 1)
        return 1;
    double solve_ns = fmax(solver->rows[0].metrics.cold_ns, 1);
    return (size_t)fmin(ceil(SHORTEST_TURN_NS / solve_ns), MOST_REPEATS);
}

static void record_turn(solver_samples *solver, const trial *plan, size_t round,
                        const size_t *indexes, const reading_list *result) {
    for (size_t i = 0; i < result->count; i++) {
        const reading *timed = &result->items[i];
        if (timed->repeat == 0 && plan->repeats > 0)
            continue;
        add_sample(&solver->warm, (sample){.round = round,
                                           .maze = indexes[timed->maze],
                                           .layout = plan->place.build,
                                           .time_ns = timed->metrics.time_ns,
                                           .cpu_ns = timed->metrics.cpu_ns,
                                           .calibration_ns = timed->metrics.calibration_ns,
                                           .disturbed = timed->disturbed});
        const reading *warm_up = &result->items[timed->maze];
        double faults_ns = warm_up->metrics.page_faults * SLOWEST_PAGE_FAULT_NS;
        if (!warm_up->disturbed)
            APPEND(&solver->repeat_speedups,
                   (warm_up->metrics.time_ns - faults_ns) / timed->metrics.time_ns);
    }
}

/* Returns false if it failed on a maze past the pool, which has no row to fail in. */
static bool run_turn(sweep_point *point, solver_samples *solver, const trial *plan, size_t round,
                     const size_t *indexes) {
    int64_t started = point->machine.now_ns();
    reading_list result = point->machine.run(plan);
    const reading *last = last_reading(&result);
    bool is_recorded = is_finished(last->status) || indexes[last->maze] < point->pool_size;
    if (is_finished(last->status))
        record_turn(solver, plan, round, indexes, &result);
    else if (is_recorded)
        record_failure(solver, &solver->rows[indexes[last->maze]], last->status, last->why);
    readings_free(&result);
    solver->spent_ns += point->machine.now_ns() - started;
    progress_advance(0);
    return is_recorded;
}

/* A turn in a plain lineup has its memory touched. A long search needs no more, and a short one
 * warms up on other mazes, if there are any. Any other turn warms up on its own batch. */
static void plan_warm_up(sweep_point *point, const solver_samples *solver, size_t batch,
                         turn *mazes, trial *plan) {
    size_t timed_count = mazes->count;
    bool is_long = mazes->steps >= LONG_SEARCH_STEPS;
    bool may_touch = plan->shares_worker && mazes->heap_bytes > 0;
    if (may_touch && !is_long)
        add_from_pool(point, solver, batch, mazes->steps + WARMING_STEPS, mazes);
    if (may_touch && (is_long || mazes->count > timed_count)) {
        plan->warm_ups_first = true;
        plan->touch_first = (memory_need){.stack_bytes = (size_t)(mazes->stack_bytes + SPARE_BYTES),
                                          .heap_bytes = (size_t)(mazes->heap_bytes + SPARE_BYTES)};
        return;
    }
    plan->repeats = repeats_per_turn(point, solver);
    if (!is_program(&solver->about->info))
        add_filler(point, solver, batch, mazes);
}

static void take_turn(sweep_point *point, solver_samples *solver, size_t round, size_t batch,
                      placement place) {
    turn mazes = {.mazes = alloc_zeroed(point->filler_end, sizeof *mazes.mazes),
                  .indexes = alloc_zeroed(point->filler_end, sizeof *mazes.indexes)};
    for (size_t index = batch; index < solver->row_count; index += point->batch_count)
        add_maze(point, solver, index, &mazes);
    size_t timed_count = mazes.count;
    if (timed_count > 0) {
        trial plan = trial_for(point, solver, PASS_TIMED, place, batch + round);
        plan.shares_worker = has_plain_solvers(point->plan);
        plan_warm_up(point, solver, batch, &mazes, &plan);
        plan.mazes = mazes.mazes;
        plan.maze_count = mazes.count;
        plan.warm_up_count = mazes.count - timed_count;
        if (!run_turn(point, solver, &plan, round, mazes.indexes)) {
            solver->failed_on_filler = true; /* so the turn is taken again without it */
            take_turn(point, solver, round, batch, place);
        }
    }
    free(mazes.mazes);
    free(mazes.indexes);
}

static void run_round(sweep_point *point, size_t round, const bool *takes_part) {
    for (size_t batch = 0; batch < point->batch_count; batch++) {
        solver_samples *order[MAX_SOLVERS];
        shuffle_solvers(point, order);
        placement place = next_placement(point);
        for (size_t i = 0; i < point->solver_count; i++)
            if (takes_part[order[i] - point->solvers])
                take_turn(point, order[i], round, batch, place);
        dismiss_worker();
    }
}

void time_round(sweep_point *point, size_t round) {
    bool takes_part[MAX_SOLVERS];
    for (size_t i = 0; i < point->solver_count; i++)
        takes_part[i] = has_finished_row(&point->solvers[i]);
    run_round(point, round, takes_part);
}

void time_point(sweep_point *point) {
    bool takes_part[MAX_SOLVERS];
    for (size_t round = 0; choose_solvers_for(point, round, takes_part); round++)
        run_round(point, round, takes_part);
}

/* The second stage: warm times, in rounds.
 *
 * A round goes through the pool batch by batch, and on each batch the solvers run in a
 * shuffled order. Each warms up, and then solves the batch under the clock. The layout moves on
 * with every batch and every round. */
#include "bench/measure/worker/host.h"
#include "bench/runs/sweep/samples.h"
#include "bench/support/clock.h"

#include <math.h>
#include <stdlib.h>

#define SHORTEST_BATCH_NS (1.0 * MILLISECOND)
#define LONG_SEARCH_STEPS 262144.0
#define WARMING_STEPS                                                                              \
    4096.0 /* for the code, and for what the branches of any maze have in common */
#define MOST_WARM_UP_TILES 16e6
#define SPARE_BYTES (64.0 * 1024) /* for the harness's own frames, and the allocator's gaps */
#define SLOWEST_PAGE_FAULT_NS 10000.0

enum {
    MOST_REPEATS = 64
};

/* The mazes of one timed batch, and then its warm-up mazes. */
typedef struct {
    known_maze *mazes;
    size_t *indexes; /* in the pool */
    size_t count;
    double tiles, steps;
    double stack_bytes, heap_bytes; /* the most that one of them needs */
} timed_batch;

static void add_maze(const workload_samples *samples, const solver_samples *solver, size_t index,
                     timed_batch *mazes) {
    const sweep_row *row =
        &solver->rows[index % solver->row_count]; /* past the pool, one like it */
    if (!is_finished(row->status))
        return;
    mazes->mazes[mazes->count] = samples->pool[index];
    mazes->indexes[mazes->count++] = index;
    mazes->tiles += tiles_in(samples->workload->size);
    mazes->steps += steps_in(row);
    mazes->stack_bytes = fmax(mazes->stack_bytes, row->metrics.stack_bytes);
    mazes->heap_bytes = fmax(mazes->heap_bytes, row->metrics.heap_bytes);
}

static bool is_learnable(const timed_batch *mazes) {
    return mazes->tiles < UNLEARNABLE_TILES && mazes->steps < UNLEARNABLE_STEPS;
}

/* Adds mazes of the other batches, until the timed batch has so many steps. */
static void add_from_pool(const workload_samples *samples, const solver_samples *solver,
                          size_t batch, double steps, timed_batch *mazes) {
    for (size_t i = 1; i < solver->row_count && mazes->steps < steps; i++) {
        size_t index = (batch + i) % solver->row_count;
        if (index % samples->batch_count != batch && mazes->tiles < MOST_WARM_UP_TILES)
            add_maze(samples, solver, index, mazes);
    }
}

/* A branch predictor would learn a small batch from its warm-up. So other mazes are solved between
 * the warm-up and the clock: those of the pool, and then further seeds. */
static void add_warm_up_mazes(workload_samples *samples, const solver_samples *solver, size_t batch,
                              timed_batch *mazes) {
    add_from_pool(samples, solver, batch, UNLEARNABLE_STEPS, mazes);
    size_t end = solver->failed_on_warm_up_maze ? samples->pool_size : samples->maze_capacity;
    for (size_t index = samples->pool_size; index < end && is_learnable(mazes); index++) {
        load_maze(samples, index);
        add_maze(samples, solver, index, mazes);
    }
}

/* Built-in solvers leave nothing behind in a process, and have only memory and code to warm. A
 * user's solver may have more, and one that runs twice would find its mazes learnt. Solvers that
 * are compared are treated alike, so one such decides for all. */
static bool can_share_worker(const sweep_plan *plan) {
    FOR_EACH (solver, &plan->request.solvers)
        if (!is_built_in(&solver->info) || !same_text(solver->info.label, solver->info.name))
            return false;
    return plan->limits.memory_bytes == 0;
}

/* A lone maze has no pool to fill a batch, so it is solved several times over. */
static size_t repeats_per_batch(const workload_samples *samples, const solver_samples *solver) {
    if (is_program(&solver->runnable->info))
        return 0;
    if (samples->pool_size > 1)
        return 1;
    double solve_ns = fmax(solver->rows[0].metrics.cold_ns, 1);
    return (size_t)fmin(ceil(SHORTEST_BATCH_NS / solve_ns), MOST_REPEATS);
}

static void record_batch(solver_samples *solver, const trial *plan, size_t round,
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
static bool run_batch(workload_samples *samples, solver_samples *solver, const trial *plan,
                      size_t round, const size_t *indexes) {
    int64_t started = samples->machine.now_ns();
    reading_list result = samples->machine.run(plan);
    const reading *last = last_reading(&result);
    bool is_recorded = is_finished(last->status) || indexes[last->maze] < samples->pool_size;
    if (is_finished(last->status))
        record_batch(solver, plan, round, indexes, &result);
    else if (is_recorded)
        record_failure(solver, &solver->rows[indexes[last->maze]], last->status, last->why);
    readings_free(&result);
    solver->spent_ns += samples->machine.now_ns() - started;
    progress_advance(0);
    return is_recorded;
}

/* A batch in a shared worker has its memory touched. A long search needs no more, and a short one
 * warms up on other mazes, if there are any. Any other batch warms up on its own mazes. */
static void plan_warm_up(workload_samples *samples, const solver_samples *solver, size_t batch,
                         timed_batch *mazes, trial *plan) {
    size_t timed_count = mazes->count;
    bool is_long = mazes->steps >= LONG_SEARCH_STEPS;
    bool may_touch = plan->shares_worker && mazes->heap_bytes > 0;
    if (may_touch && !is_long)
        add_from_pool(samples, solver, batch, mazes->steps + WARMING_STEPS, mazes);
    if (may_touch && (is_long || mazes->count > timed_count)) {
        plan->warm_ups_first = true;
        plan->touch_first = (memory_need){.stack_bytes = (size_t)(mazes->stack_bytes + SPARE_BYTES),
                                          .heap_bytes = (size_t)(mazes->heap_bytes + SPARE_BYTES)};
        return;
    }
    plan->repeats = repeats_per_batch(samples, solver);
    if (!is_program(&solver->runnable->info))
        add_warm_up_mazes(samples, solver, batch, mazes);
}

static void time_batch(workload_samples *samples, solver_samples *solver, size_t round,
                       size_t batch, placement place) {
    timed_batch mazes = {.mazes = alloc_zeroed(samples->maze_capacity, sizeof *mazes.mazes),
                         .indexes = alloc_zeroed(samples->maze_capacity, sizeof *mazes.indexes)};
    for (size_t index = batch; index < solver->row_count; index += samples->batch_count)
        add_maze(samples, solver, index, &mazes);
    size_t timed_count = mazes.count;
    if (timed_count > 0) {
        trial plan = trial_for(samples, solver, PASS_TIMED, place, batch + round);
        plan.shares_worker = can_share_worker(samples->plan);
        plan_warm_up(samples, solver, batch, &mazes, &plan);
        plan.mazes = mazes.mazes;
        plan.maze_count = mazes.count;
        plan.warm_up_count = mazes.count - timed_count;
        if (!run_batch(samples, solver, &plan, round, mazes.indexes)) {
            solver->failed_on_warm_up_maze = true; /* so the batch is timed again without it */
            time_batch(samples, solver, round, batch, place);
        }
    }
    free(mazes.mazes);
    free(mazes.indexes);
}

static void run_round(workload_samples *samples, size_t round, const bool *takes_part) {
    for (size_t batch = 0; batch < samples->batch_count; batch++) {
        solver_samples *order[MAX_SOLVERS];
        shuffle_solvers(samples, order);
        placement place = next_placement(samples);
        for (size_t i = 0; i < samples->solver_count; i++)
            if (takes_part[order[i] - samples->solvers])
                time_batch(samples, order[i], round, batch, place);
        dismiss_worker();
    }
}

void time_round(workload_samples *samples, size_t round) {
    bool takes_part[MAX_SOLVERS];
    for (size_t i = 0; i < samples->solver_count; i++)
        takes_part[i] = has_finished_row(&samples->solvers[i]);
    run_round(samples, round, takes_part);
}

void run_timed_rounds(workload_samples *samples) {
    bool takes_part[MAX_SOLVERS];
    for (size_t round = 0; choose_solvers_for(samples, round, takes_part); round++)
        run_round(samples, round, takes_part);
}

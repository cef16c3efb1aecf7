/* Takes warm times, a batch of mazes at a time.
 *
 * The solvers take a batch in a shuffled order, each in a fresh worker. The worker touches the
 * memory that the counting stage saw, warms up on other mazes, and then solves each maze of the
 * batch once under the clock. So the branch predictor has no chance to learn a timed maze. */
#include "bench/runs/sweep/samples.h"
#include "bench/support/clock.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

/* A warm-up of this many steps teaches the processor the code, and what all mazes share. */
#define WARM_UP_STEPS 16384.0
#define MOST_WARM_UP_TILES 16e6
/* A batch of this many steps is too long to notice that its code was cold at first. */
#define LONG_BATCH_STEPS 131072.0
#define SPARE_BYTES (64.0 * 1024) /* for the harness's own frames, and the allocator's gaps */
#define LEAST_LONE_MAZE_NS (0.25 * MILLISECOND)

enum {
    MOST_REPEATS = 16
};

/* What one worker solves: the timed mazes, and after them the warm-up mazes. */
typedef struct {
    ARRAY_OF(known_maze) mazes;
    ARRAY_OF(size_t) indexes; /* of the same mazes, in the workload */
    double steps;
    double stack_bytes, heap_bytes; /* the most that one of the mazes needs */
} worker_load;

/* A further maze has no counts. It is expected to take the solver's mean steps, and as much memory
 * as any first maze. */
static void add_maze(const workload_samples *samples, const solver_samples *solver,
                     const known_maze *maze, size_t index, worker_load *load) {
    bool is_further = index >= samples->first_count;
    if (!is_further && !is_finished(solver->rows[index].status))
        return;
    APPEND(&load->mazes, *maze);
    APPEND(&load->indexes, index);
    load->steps += is_further ? mean_steps(solver) : steps_in(&solver->rows[index]);
    size_t end = is_further ? solver->row_count : index + 1;
    for (size_t row = is_further ? 0 : index; row < end; row++) {
        load->stack_bytes = fmax(load->stack_bytes, solver->rows[row].metrics.stack_bytes);
        load->heap_bytes = fmax(load->heap_bytes, solver->rows[row].metrics.heap_bytes);
    }
}

/* The warm-up mazes are first mazes of other batches. They are taken backwards from the batch, so
 * that a maze serves as a warm-up after it has been timed, and not just before. */
static void add_warm_up_mazes(workload_samples *samples, const solver_samples *solver, size_t batch,
                              worker_load *load) {
    double enough_steps = load->steps + WARM_UP_STEPS;
    double tiles = 0;
    for (size_t back = 1; back <= solver->row_count; back++) {
        size_t index = (batch + solver->row_count - back) % solver->row_count;
        if (load->steps >= enough_steps || tiles >= MOST_WARM_UP_TILES)
            return;
        if (batch_of(samples, PASS_TIMED, index) == batch)
            continue;
        load_maze(samples, index);
        add_maze(samples, solver, &samples->first_mazes[index], index, load);
        tiles += tiles_in(samples->workload->size);
    }
}

/* A user's solver may set something up on its first call, so it always warms up. Solvers that are
 * compared are treated alike, so one such solver decides for all. */
static bool needs_warm_up(const workload_samples *samples, const worker_load *load) {
    FOR_EACH (solver, &samples->plan->request.solvers)
        if (!is_built_in(&solver->info))
            return true;
    return load->steps < LONG_BATCH_STEPS;
}

/* A lone maze has to be its own warm-up. A short one is then timed several times over. */
static size_t lone_maze_repeats(const sweep_row *row) {
    return (size_t)fmin(ceil(LEAST_LONE_MAZE_NS / fmax(row->metrics.cold_ns, 1)), MOST_REPEATS);
}

static void plan_warm_up(workload_samples *samples, const solver_samples *solver, size_t batch,
                         worker_load *load, trial *plan) {
    size_t timed_count = load->mazes.count;
    if (needs_warm_up(samples, load)) {
        add_warm_up_mazes(samples, solver, batch, load);
        plan->warm_up_count = load->mazes.count - timed_count;
        if (plan->warm_up_count == 0)
            plan->repeats = lone_maze_repeats(&solver->rows[load->indexes.items[0]]);
    }
    plan->touch_first = (memory_need){.stack_bytes = (size_t)(load->stack_bytes + SPARE_BYTES),
                                      .heap_bytes = (size_t)(load->heap_bytes + SPARE_BYTES)};
}

static void record_readings(const workload_samples *samples, solver_samples *solver,
                            const trial *plan, size_t round, const size_t *indexes,
                            const reading_list *readings) {
    const reading *last = last_reading(readings);
    if (!is_finished(last->status)) {
        size_t index = indexes[last->maze];
        sweep_row *row =
            index < samples->first_count ? &solver->rows[index] : add_row(samples, solver, index);
        record_failure(solver, row, last->status, last->why);
        return;
    }
    FOR_EACH (timed, readings) {
        bool is_warm_up = timed->repeat == 0 && plan->repeats > 0;
        if (!is_warm_up)
            add_sample(samples, solver, plan, round, indexes[timed->maze], timed);
    }
}

static void time_solver(workload_samples *samples, solver_samples *solver, const maze_batch *batch,
                        placement place) {
    size_t number = batch_of(samples, batch->pass, batch->first);
    worker_load load = {0};
    size_t end = MIN(batch->end, batch->end_for[solver - samples->solvers]);
    for (size_t index = batch->first; index < end; index += batch->stride)
        add_maze(samples, solver, &batch->mazes[index - batch->first], index, &load);
    if (load.mazes.count > 0) {
        trial plan = trial_for(samples, solver, batch->pass, place, number + batch->round);
        if (batch->pass == PASS_TIMED && !is_program(&solver->runnable->info))
            plan_warm_up(samples, solver, number, &load, &plan);
        plan.calibrates = batch->first < samples->first_count; /* only rows have that figure */
        plan.mazes = load.mazes.items;
        plan.maze_count = load.mazes.count;
        reading_list readings = samples->machine.run(&plan);
        if (batch->pass == PASS_COLD)
            retake_alone(&plan, last_reading(&readings));
        record_readings(samples, solver, &plan, batch->round, load.indexes.items, &readings);
        readings_free(&readings);
        progress_advance(0);
    }
    free(load.mazes.items);
    free(load.indexes.items);
}

/* The second copy of a built-in solver would find the batch learnt, if it ran at the first copy's
 * address. */
static bool has_built_in_twice(const workload_samples *samples) {
    FOR_EACH (solver, &samples->plan->request.solvers)
        if (is_built_in(&solver->info) && !same_text(solver->info.label, solver->info.name))
            return true;
    return false;
}

void time_batch(workload_samples *samples, const maze_batch *batch) {
    solver_samples *order[MAX_SOLVERS];
    shuffle_solvers(samples, order);
    placement place = batch->pass == PASS_COLD ? plain_placement() : next_placement(samples);
    bool needs_new_addresses = has_built_in_twice(samples);
    for (size_t i = 0; i < samples->solver_count; i++) {
        if (needs_new_addresses)
            renew_usual_host();
        if (batch->first < samples->first_count || has_finished_all(order[i]))
            time_solver(samples, order[i], batch, place);
    }
}

/* A host keeps its addresses, and they move a short search's warm time by several percent. Each
 * round has a new host, so that the interval over the rounds includes that effect. */
void time_round(workload_samples *samples, size_t round) {
    renew_usual_host();
    size_t end_for[MAX_SOLVERS];
    for (size_t i = 0; i < samples->solver_count; i++)
        end_for[i] = samples->solvers[i].row_count;
    for (size_t first = 0; first < samples->batch_count; first++)
        time_batch(samples, &(maze_batch){.pass = PASS_TIMED,
                                          .round = round,
                                          .mazes = &samples->first_mazes[first],
                                          .first = first,
                                          .stride = samples->batch_count,
                                          .end = samples->first_count,
                                          .end_for = end_for});
}

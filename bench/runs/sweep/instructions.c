/* Counts instructions under Callgrind, which is the stage that --instructions adds to a sweep. */
#include "bench/runs/sweep/samples.h"

#include "bench/support/jobs.h"
#include "bench/support/units.h"

#include <stdlib.h>

/* One worker takes many mazes, as Valgrind must translate the code afresh for each worker. */
#define MOST_TILES_PER_WORKER 16e6
#define VALGRIND_BYTES 200e6 /* Valgrind's memory, with that many tiles */

enum {
    /* Every row has finished once already, so the time-out is only for a solver that hangs. */
    SLOWDOWN_ALLOWED = 200
};

static void leave_uncounted(const workload_samples *samples, const solver_samples *solver,
                            const char *reason) {
    FOR_EACH (recorded, &samples->plan->request.results->environment.solvers)
        if (same_text(recorded->label, solver->runnable->info.label) && !recorded->why_uncounted)
            recorded->why_uncounted = reason;
}

/* Returns the reason why Callgrind cannot count the solver, or NULL if it can. */
static const char *why_not_countable(const solver_samples *solver) {
    for (size_t i = 0; i < solver->row_count; i++) {
        if (solver->rows[i].metrics.whole_process > 0)
            return "it is a program of its own, with no timed region to count";
        if (solver->rows[i].metrics.uses_threads > 0)
            return "it starts threads, whose counts would depend on how they are scheduled";
    }
    return NULL;
}

/* The mazes of one worker. */
typedef struct {
    known_maze *mazes; /* with room for a warm-up after the last */
    sweep_row **rows;
    size_t count;
} counted_batch;

static void copy_counts(const metrics *from, metrics *to) {
    for (size_t i = 0; metric_at(i); i++)
        if (metric_at(i)->passes == PASS_CALLGRIND)
            metric_set(to, metric_at(i), metric_get(from, metric_at(i)));
}

static void count_batch(const workload_samples *samples, const solver_samples *solver,
                        const counted_batch *counted) {
    trial plan = trial_for(samples, solver, PASS_CALLGRIND, (placement){0}, 0);
    plan.limits.timeout_ns *= SLOWDOWN_ALLOWED;
    /* The first maze is also the warm-up, unless the solver would cache its answer. */
    counted->mazes[counted->count] = counted->mazes[0];
    plan.warm_up_count = solver->remembers ? 0 : 1;
    plan.mazes = counted->mazes;
    plan.maze_count = counted->count + plan.warm_up_count;
    reading_list result = run_counted_trial(&plan);
    for (size_t i = 0; i < result.count && is_finished(result.items[i].status); i++)
        copy_counts(&result.items[i].metrics, &counted->rows[i]->metrics);
    const reading *last = last_reading(&result);
    if (!is_finished(last->status))
        leave_uncounted(samples, solver,
                        intern_format("under Valgrind it ended as %s on %s at size %s%s%s",
                                      status_name(last->status), samples->workload->maze,
                                      show_size(solver->rows->rows, solver->rows->cols),
                                      last->why ? ": " : "", last->why ? last->why : ""));
    readings_free(&result);
    progress_advance(0);
}

static void count_solver(void *context, size_t index) {
    workload_samples *samples = context;
    solver_samples *solver = &samples->solvers[index];
    if (why_not_countable(solver)) {
        leave_uncounted(samples, solver, why_not_countable(solver));
        return;
    }
    counted_batch next = {.mazes = alloc_zeroed(solver->row_count + 1, sizeof(known_maze)),
                          .rows = alloc_zeroed(solver->row_count, sizeof(sweep_row *))};
    for (size_t i = 0; i < solver->row_count; i++) {
        if (is_finished(solver->rows[i].status)) {
            next.mazes[next.count] = samples->first_mazes[i];
            next.rows[next.count++] = &solver->rows[i];
        }
        bool is_full =
            (double)next.count * tiles_in(samples->workload->size) >= MOST_TILES_PER_WORKER;
        if (next.count > 0 && (is_full || i + 1 == solver->row_count)) {
            count_batch(samples, solver, &next);
            next.count = 0;
        }
    }
    free(next.mazes);
    free(next.rows);
}

void count_instructions(workload_samples *samples) {
    double bytes = VALGRIND_BYTES + bytes_for_a_solve(samples->workload->size);
    if (samples->plan->callgrind)
        run_in_parallel(count_solver, samples, samples->solver_count, bytes);
}

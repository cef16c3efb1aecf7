#include "bench/runs/stress/stress.h"

#include "bench/measure/builds.h"
#include "bench/runs/stress/limit.h"
#include "bench/support/progress.h"
#include "bench/support/statistics.h"
#include "bench/support/units.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

typedef struct {
    const stress_plan *plan;
    run *results;
    progress bar;
    mb_error *error;
} stress_run;

/* One solver's counts at one family and size. */
typedef struct {
    overflow_row rows[MAX_STACKS];
    size_t stack_count;
    double *depths; /* for each maze */
} tally;

/* A plug-in may recurse without saying so. A built-in solver that does not is there for contrast,
 * on the smallest stack alone. */
static bool may_recurse(const mb_solver *solver) {
    return (solver->flags & MB_RECURSIVE) || solver != mb_solver_find(solver->name);
}

static bool measure_limits(stress_run *job, const entrant *who) {
    mb_solver built;
    for (size_t build = 0; build < BUILD_COUNT && solver_in_build(who->solver, build, &built);
         build++) {
        progress_announce(&job->bar,
                          intern_format("limits of %s, build %s", who->label, build_name(build)));
        for (size_t i = 0; i < job->plan->stack_count; i++) {
            limit_row row = {
                who->label, intern(build_name(build)), (double)job->plan->stacks[i], NAN, NAN,
                STATUS_OK};
            if (!find_limit(&built, &row, job->error))
                return false;
            table_add(&job->results->limits, &row);
        }
    }
    return table_save(&job->results->limits, job->results->folder, job->error);
}

static void count_outcome(overflow_row *row, run_status status, uint64_t seed) {
    row->mazes++;
    row->finished += is_finished(status);
    row->overflowed += status == STATUS_STACK_OVERFLOW;
    row->timed_out += status == STATUS_TIMEOUT;
    row->out_of_memory += status == STATUS_OUT_OF_MEMORY;
    row->faulty += is_fault(status);
    if (status == STATUS_STACK_OVERFLOW && !*row->overflow_seed)
        row->overflow_seed = intern_format("%" PRIu64, seed);
}

static bool try_maze(stress_run *job, const mb_solver *solver, const known_maze *known,
                     size_t index, tally *counts) {
    const stress_plan *plan = job->plan;
    int64_t timeout_ns = plan->timeout_ns ? plan->timeout_ns
                                          : default_timeout_ns(known->maze.rows, known->maze.cols);
    trial attempt = {TRIAL_ANSWER, solver, NULL, {.timeout_ns = timeout_ns}, known, 1};
    reading result = {.status = STATUS_OK, .stack_bytes = NAN};
    for (size_t i = 0; i < counts->stack_count; i++) {
        attempt.limits.stack_bytes = plan->stacks[i];
        /* More stack does not make a search faster, so one time-out stands for the larger stacks.
         */
        if (result.status != STATUS_TIMEOUT && !run_once(&attempt, &result, NULL, job->error))
            return false;
        count_outcome(&counts->rows[i], result.status, plan->seed + index);
    }
    counts->depths[index] = NAN;
    if (result.status == STATUS_TIMEOUT || !solver->solve_traced)
        return true;
    attempt = counting_pass(&attempt, &result);
    if (!run_once(&attempt, &result, NULL, job->error))
        return false;
    counts->depths[index] = result.max_depth;
    return true;
}

static void add_rows(stress_run *job, tally *counts) {
    double least = INFINITY, most = 0;
    bool all_known = true;
    for (size_t i = 0; i < job->plan->mazes; i++) {
        all_known &= !isnan(counts->depths[i]);
        least = fmin(least, counts->depths[i]);
        most = fmax(most, counts->depths[i]);
    }
    for (overflow_row *row = counts->rows; row < counts->rows + counts->stack_count; row++) {
        if (all_known) {
            row->max_depth = median(counts->depths, job->plan->mazes, 1);
            row->max_depth_min = least;
            row->max_depth_max = most;
        }
        table_add(&job->results->overflow, row);
    }
}

static tally begin_tally(const stress_plan *plan, const char *family, maze_size size,
                         const entrant *who) {
    tally counts = {.stack_count = may_recurse(who->solver) ? plan->stack_count : 1,
                    .depths = zeroed(plan->mazes, sizeof(double))};
    for (size_t i = 0; i < counts.stack_count; i++)
        counts.rows[i] = (overflow_row){family,
                                        size.rows,
                                        size.cols,
                                        who->label,
                                        (double)plan->stacks[i],
                                        .overflow_seed = intern(""),
                                        NAN,
                                        NAN,
                                        NAN};
    return counts;
}

/* Processes cost about as much to start as 100,000 tiles do to search. */
static double work_of(maze_size size) {
    return tiles_in(size) + 1e5;
}

static bool measure_size(stress_run *job, const char *family, maze_size size) {
    const stress_plan *plan = job->plan;
    size_t solvers = plan->solvers.count;
    progress_announce(&job->bar, intern_format("%s %s", family, show_size(size.rows, size.cols)));
    tally *counts = zeroed(solvers, sizeof *counts);
    for (size_t s = 0; s < solvers; s++)
        counts[s] = begin_tally(plan, family, size, &plan->solvers.items[s]);
    bool ok = true;
    for (size_t index = 0; ok && index < plan->mazes; index++) {
        known_maze known;
        ok = generate_known(family, size.rows, size.cols, plan->seed + index, &known, job->error);
        for (size_t s = 0; ok && s < solvers; s++)
            ok = try_maze(job, plan->solvers.items[s].solver, &known, index, &counts[s]);
        mb_maze_free(&known.maze);
        progress_advance(&job->bar, work_of(size) / (double)plan->mazes);
    }
    for (size_t s = 0; s < solvers; s++) {
        if (ok)
            add_rows(job, &counts[s]);
        free(counts[s].depths);
    }
    free(counts);
    return ok && table_save(&job->results->overflow, job->results->folder, job->error);
}

bool run_stress(const stress_plan *plan, run *results, mb_error *error) {
    stress_run job = {plan, results, progress_start(0), error};
    for (size_t i = 0; i < plan->sizes.count; i++)
        job.bar.total += work_of(plan->sizes.items[i]) * (double)plan->families.count;
    bool ok = table_save(&results->limits, results->folder, error) &&
              table_save(&results->overflow, results->folder, error);
    for (size_t s = 0; ok && s < plan->solvers.count; s++)
        ok = !may_recurse(plan->solvers.items[s].solver) ||
             measure_limits(&job, &plan->solvers.items[s]);
    for (size_t f = 0; ok && f < plan->families.count; f++)
        for (size_t i = 0; ok && i < plan->sizes.count; i++)
            ok = measure_size(&job, plan->families.items[f], plan->sizes.items[i]);
    progress_clear(&job.bar);
    return ok;
}

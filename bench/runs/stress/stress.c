#include "bench/runs/stress/stress.h"

#include "bench/measure/measure.h"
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

void add_stress_defaults(arguments *settings) {
    static const default_option defaults[] = {
        {"stack", "64K,128K,1M,8M,64M"},
        {"maze", "backtracker"},
        {"maze", "serpentine"},
        {"sizes", "32,48,64,96,128,192,256,384,512,768,1024,1536,2048"},
        {"seed", "1"},
        {"mazes", "20"},
        {"solver", "recursive,relax,stack,relax-stack"},
        {0}};
    add_defaults(settings, defaults);
}

static bool measure_build(stress_run *job, const contender *solver, build_id build) {
    progress_announce(&job->bar,
                      intern_format("limits of %s, build %s", solver->label, build_name(build)));
    for (size_t i = 0; i < job->plan->stack_count; i++) {
        limit_row row = {.solver = solver->label,
                         .build = intern(build_name(build)),
                         .stack_limit_bytes = (double)job->plan->stacks[i],
                         .max_depth = NAN,
                         .bytes_per_level = NAN,
                         .status = STATUS_OK};
        if (!find_limit(solver, build, &row, job->error))
            return false;
        table_add(run_table(job->results, &limits_format), &row);
    }
    return true;
}

static bool measure_limits(stress_run *job, const contender *solver) {
    static const build_id builds[] = {BUILD_DEFAULT, BUILD_O0, BUILD_OS, BUILD_O3};
    for (size_t i = 0; i < COUNT_OF(builds); i++)
        if (has_build(solver, builds[i]) && !measure_build(job, solver, builds[i]))
            return false;
    return run_save(job->results, &limits_format, job->error);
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

static bool try_maze(stress_run *job, const contender *solver, const known_maze *known,
                     size_t index, tally *counts) {
    const stress_plan *plan = job->plan;
    trial attempt = {.solver = solver, .mazes = known, .maze_count = 1};
    attempt.limits.timeout_ns =
        plan->timeout_ns ? plan->timeout_ns : default_timeout_ns(size_of(&known->maze));
    measurement found = {.status = STATUS_SKIPPED, .metrics.max_depth = NAN};
    for (size_t i = 0; i < counts->stack_count; i++) {
        attempt.limits.stack_bytes = plan->stacks[i];
        bool wants_depth = i + 1 == counts->stack_count && solver->counts_steps;
        /* More stack makes no search faster, so one time-out stands for the larger stacks. */
        if (found.status != STATUS_TIMEOUT) {
            bool ok = measure_maze(&attempt, wants_depth ? COUNT_AFTER_OVERFLOW_TOO : COUNT_NEVER,
                                   &found, job->error);
            measurement_free(&found);
            if (!ok)
                return false;
        }
        count_outcome(&counts->rows[i], found.status, plan->seed + index);
    }
    counts->depths[index] = found.metrics.max_depth;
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
        table_add(run_table(job->results, &overflow_format), row);
    }
}

/* A built-in solver that does not recurse is there for contrast, on the smallest stack alone. */
static tally begin_tally(const stress_plan *plan, const char *family, maze_size size,
                         const contender *solver) {
    tally counts = {.stack_count = may_recurse(solver) ? plan->stack_count : 1,
                    .depths = zeroed(plan->mazes, sizeof(double))};
    for (size_t i = 0; i < counts.stack_count; i++)
        counts.rows[i] = (overflow_row){.maze = family,
                                        .rows = size.rows,
                                        .cols = size.cols,
                                        .solver = solver->label,
                                        .stack_limit_bytes = (double)plan->stacks[i],
                                        .overflow_seed = intern(""),
                                        .max_depth = NAN,
                                        .max_depth_min = NAN,
                                        .max_depth_max = NAN};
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
        ok = generate_known(family, size, plan->seed + index, &known, job->error);
        for (size_t s = 0; ok && s < solvers; s++)
            ok = try_maze(job, &plan->solvers.items[s], &known, index, &counts[s]);
        mb_maze_free(&known.maze);
        progress_advance(&job->bar, work_of(size) / (double)plan->mazes);
    }
    for (size_t s = 0; s < solvers; s++) {
        if (ok)
            add_rows(job, &counts[s]);
        free(counts[s].depths);
    }
    free(counts);
    return ok && run_save(job->results, &overflow_format, job->error);
}

static bool run_stress(const void *untyped_plan, run *results, mb_error *error) {
    const stress_plan *plan = untyped_plan;
    stress_run job = {.plan = plan, .results = results, .bar = progress_start(0), .error = error};
    for (size_t i = 0; i < plan->sizes.count; i++)
        job.bar.total += work_of(plan->sizes.items[i]) * (double)plan->families.count;
    bool ok =
        run_save(results, &limits_format, error) && run_save(results, &overflow_format, error);
    for (size_t s = 0; ok && s < plan->solvers.count; s++)
        ok = !may_recurse(&plan->solvers.items[s]) || measure_limits(&job, &plan->solvers.items[s]);
    for (size_t f = 0; ok && f < plan->families.count; f++)
        for (size_t i = 0; ok && i < plan->sizes.count; i++)
            ok = measure_size(&job, plan->families.items[f], plan->sizes.items[i]);
    progress_clear(&job.bar);
    return ok;
}

static bool has_fault(const run *results) {
    bool fault = false;
    FOR_ROWS (limit_row, row, table_in(results, &limits_format))
        fault |= is_fault(row->status);
    FOR_ROWS (overflow_row, row, table_in(results, &overflow_format))
        fault |= row->faulty > 0;
    return fault;
}

static const table_format *const tables[] = {&limits_format, &overflow_format, NULL};

const run_kind stress_kind = {
    .tables = tables, .work = run_stress, .digest = digest_stress, .has_fault = has_fault};

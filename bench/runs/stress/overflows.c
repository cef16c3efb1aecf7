/* Counting how many mazes overflow each limit. */
#include "bench/measure/limit/shapes.h"
#include "bench/runs/stress/steps.h"
#include "bench/support/jobs.h"
#include "bench/support/statistics.h"

#include <inttypes.h>
#include <stdlib.h>

/* The outcome of one solver on one maze. */
typedef struct {
    run_status statuses[MAX_LIMITS]; /* under each limit that the overflow_count covers */
    double depth, stack_bytes;       /* NaN where unknown */
    double open_tiles;
    bool uses_threads;
} maze_outcome;

/* Solves one maze under each limit, from the smallest. More stack changes nothing for a search that
 * finished or timed out, so that outcome is reused for the larger limits. Likewise, an overflow
 * under one limit implies an overflow under every smaller limit. `rule_at_largest` says whether
 * the steps and depth are counted under the largest limit even after an overflow. */
static maze_outcome try_maze(const stress_run *run, const overflow_count *counted,
                             const known_maze *known, counting_rule rule_at_largest) {
    const recursion_limit *limits = &run->found.limits.items[counted->first_limit];
    limited_solve solve = limited_solve_for(&run->limit_searches[counted->solver], &known->maze);
    reading result = empty_reading(STATUS_SKIPPED, 0, 0);
    size_t last = counted->limit_count - 1; /* the solve under this limit gives the depth */
    size_t overflowed =
        counted->limits_overflowed_before < last ? counted->limits_overflowed_before : last;
    /* `overflowed` guesses under how many limits the maze overflows. One solve under the largest of
     * them confirms the guess, which saves work only if it covers two limits or more. */
    if (overflowed > 1) {
        solve.limit = limits[overflowed - 1];
        result = solve_within(&solve, known);
    }
    if (result.status != STATUS_STACK_OVERFLOW)
        overflowed = 0;
    maze_outcome outcome = {.open_tiles = count_open_tiles(&known->maze)};
    bool is_settled = false;
    for (size_t i = 0; i <= last; i++) {
        solve.limit = limits[i];
        if (counted->wants_depth)
            solve.counting = i == last ? rule_at_largest : COUNT_IF_FINISHED;
        if (i >= overflowed && !is_settled)
            result = solve_within(&solve, known);
        is_settled = is_finished(result.status) || result.status == STATUS_TIMEOUT;
        outcome.statuses[i] = result.status;
    }
    outcome.depth = result.metrics.max_depth;
    outcome.stack_bytes = result.metrics.stack_bytes;
    outcome.uses_threads = result.metrics.uses_threads > 0;
    return outcome;
}

static void add_outcome(overflow_row *row, run_status status, const maze_outcome *outcome,
                        double copies, const char *seed) {
    row->mazes += copies;
    row->uses_threads = fmax(row->uses_threads, outcome->uses_threads);
    if (is_finished(status)) {
        row->finished += copies;
    } else if (is_fault(status)) {
        row->faulty += copies;
    } else if (status == STATUS_OUT_OF_MEMORY) {
        row->out_of_memory += copies;
    } else if (status == STATUS_STACK_OVERFLOW) {
        if (row->overflowed == 0)
            row->overflow_seed = seed;
        row->overflowed += copies;
        row->overflow_tiles = fmin(row->overflow_tiles, outcome->open_tiles);
    } else {
        row->timed_out += copies;
    }
}

/* Returns a row with the columns that are the same under every limit. A figure stays empty unless
 * every maze gave it. */
static overflow_row summarise(const char *maze, maze_size size, const maze_outcome *outcomes,
                              size_t count) {
    overflow_row row = {.maze = maze,
                        .rows = size.rows,
                        .cols = size.cols,
                        .overflow_seed = "",
                        .overflow_tiles = NAN,
                        .max_depth_min = INFINITY};
    double *depths = alloc_zeroed(count, sizeof *depths);
    bool has_depths = true;
    bool has_bytes = true;
    for (size_t i = 0; i < count; i++) {
        depths[i] = outcomes[i].depth;
        row.max_depth_min = fmin(row.max_depth_min, depths[i]);
        row.max_depth_max = fmax(row.max_depth_max, depths[i]);
        row.stack_bytes = fmax(row.stack_bytes, outcomes[i].stack_bytes);
        has_depths &= !isnan(depths[i]);
        has_bytes &= !isnan(outcomes[i].stack_bytes);
    }
    if (has_depths)
        row.max_depth = median_of(depths, count);
    else
        row.max_depth = row.max_depth_min = row.max_depth_max = NAN;
    if (!has_bytes)
        row.stack_bytes = NAN;
    free(depths);
    return row;
}

/* Fills the count's row for each limit. Each outcome counts as `copies` mazes, because a family
 * that ignores the seed is solved only once for all the seeds. */
static void fill_rows(const stress_run *run, overflow_row shared, const maze_outcome *outcomes,
                      size_t count, double copies, overflow_count *counted) {
    counted->limits_overflowed_before = 0;
    for (size_t i = 0; i < counted->limit_count; i++) {
        recursion_limit limit = run->found.limits.items[counted->first_limit + i];
        overflow_row *row = &counted->rows[i];
        *row = shared;
        row->solver = run->limit_searches[counted->solver].solver->info.label;
        row->stack_limit_bytes = stack_limit_column(limit);
        row->depth_limit = depth_limit_column(limit);
        /* A limit in calls has no start-up stack, so its figure is unknown. */
        double available = limit.amount - zero_if_unknown(run->startup_stack_bytes);
        set_margin(row, available - need_of(row));
        for (size_t maze = 0; maze < count; maze++)
            add_outcome(row, outcomes[maze].statuses[i], &outcomes[maze], copies,
                        intern_format("%" PRIu64, run->plan->request.seed + maze));
        if (row->overflowed == row->mazes)
            counted->limits_overflowed_before++;
    }
}

typedef struct {
    const stress_run *run;
    const char *family;
    maze_size size;
    const overflow_count *counts;
    size_t count;           /* the length of `counts` */
    size_t mazes;           /* how many mazes each solver gets */
    maze_outcome *outcomes; /* for each count in turn, the outcomes of all its mazes */
    size_t maze;            /* the index of the current maze, in each job's own copy */
    known_maze known;
} family_job;

static void try_solver(void *context, size_t index) {
    const family_job *job = context;
    job->outcomes[index * job->mazes + job->maze] =
        try_maze(job->run, &job->counts[index], &job->known, COUNT_AFTER_OVERFLOW_TOO);
}

static void try_seed(void *context, size_t index) {
    family_job job = *(const family_job *)context;
    const stress_plan *plan = job.run->plan;
    job.maze = index;
    job.known = generate_known_under_rules(&plan->rules.mazes, job.family, job.size,
                                           plan->request.seed + index);
    apply_goal_rule(&plan->rules, &job.known);
    run_in_parallel(try_solver, &job, job.count, bytes_for_a_solve(job.size));
    mb_maze_free(&job.known.maze);
}

void count_family(const stress_run *run, const char *family, maze_size size, overflow_count *counts,
                  size_t count) {
    size_t mazes = family_named(family).seeded ? run->plan->mazes : 1;
    family_job job = {.run = run,
                      .family = family,
                      .size = size,
                      .counts = counts,
                      .count = count,
                      .mazes = mazes,
                      .outcomes = alloc_zeroed(count * mazes, sizeof(maze_outcome))};
    run_in_parallel(try_seed, &job, mazes, bytes_for_a_solve(size));
    for (size_t i = 0; i < count; i++) {
        const maze_outcome *outcomes = &job.outcomes[i * mazes];
        fill_rows(run, summarise(family, size, outcomes, mazes), outcomes, mazes,
                  (double)run->plan->mazes / (double)mazes, &counts[i]);
    }
    free(job.outcomes);
}

void count_file(const stress_run *run, const users_maze *file, overflow_count *counted) {
    maze_outcome outcome = try_maze(run, counted, &file->known, COUNT_IF_FINISHED);
    limited_solve solve =
        limited_solve_for(&run->limit_searches[counted->solver], &file->known.maze);
    if (outcome.statuses[counted->limit_count - 1] == STATUS_STACK_OVERFLOW &&
        !is_program(&solve.solver->info)) {
        solve.limit = with_amount(run->found.limits.items[0], INFINITY);
        solve.counting = COUNT_IF_FINISHED;
        /* A solve with no limit shows by how much the maze passed the limit. */
        reading unlimited = solve_within(&solve, &file->known);
        outcome.depth = unlimited.metrics.max_depth;
        outcome.stack_bytes = unlimited.metrics.stack_bytes;
    }
    fill_rows(run, summarise(file->label, size_of(&file->known.maze), &outcome, 1), &outcome, 1, 1,
              counted);
    for (size_t i = 0; i < counted->limit_count; i++)
        counted->rows[i].overflow_seed = "";
}

void record_count(stress_run *run, const overflow_count *counted, const table_format *format) {
    limit_result *results = run->found.solvers.items[counted->solver].results.items;
    for (size_t i = 0; i < counted->limit_count; i++) {
        table_add(run_table(run->results, format), &counted->rows[i]);
        add_maze_row(&results[counted->first_limit + i], format, &counted->rows[i]);
    }
}

#include "bench/runs/stress/tally.h"

#include "bench/support/statistics.h"

#include <inttypes.h>
#include <mazebench/generate.h>
#include <stdlib.h>

/* A maze as one or more of a row's. Where the seed plays no part, one solve stands for all seeds.
 */
typedef struct {
    const known_maze *known;
    const char *seed;
    double copies;
    double open_tiles;
    bool is_file;
} sample;

bool is_seeded(const char *family) {
    mb_family parsed;
    return mb_family_parse(family, &parsed, NULL) == MB_OK && parsed.seeded;
}

overflow_tally full_tally(const stress_run *job, size_t solver) {
    const candidate *entrant = &job->entrants[solver];
    return (overflow_tally){.entrant = entrant,
                            .limits = job->plan->limits,
                            .limit_count =
                                may_recurse(entrant->solver) ? job->plan->limit_count : 1,
                            .wants_depth = true};
}

static void begin_rows(const stress_plan *plan, const char *maze, maze_size size,
                       overflow_tally *counts) {
    for (size_t i = 0; i < counts->limit_count; i++)
        counts->rows[i] =
            (overflow_row){.maze = maze,
                           .rows = size.rows,
                           .cols = size.cols,
                           .solver = counts->entrant->solver->label,
                           .stack_limit_bytes = plan->in_calls ? 0 : counts->limits[i],
                           .depth_limit = plan->in_calls ? counts->limits[i] : NAN,
                           .overflow_seed = intern(""),
                           .overflow_tiles = NAN};
}

static double count_open_tiles(const mb_maze *maze) {
    size_t open = 0;
    for (size_t tile = 0; tile < mb_grid_size(maze); tile++)
        open += maze->tiles[tile] != MB_WALL;
    return (double)open;
}

static void count_outcome(overflow_row *row, const sample *maze, const outcome *result) {
    row->mazes += maze->copies;
    if (result->uses_threads)
        row->uses_threads = 1;
    if (is_finished(result->status)) {
        row->finished += maze->copies;
    } else if (is_fault(result->status)) {
        row->faulty += maze->copies;
    } else if (result->status == STATUS_OUT_OF_MEMORY) {
        row->out_of_memory += maze->copies;
    } else if (result->status == STATUS_STACK_OVERFLOW) {
        if (row->overflowed == 0)
            row->overflow_seed = maze->seed;
        row->overflowed += maze->copies;
        row->overflow_tiles = fmin(row->overflow_tiles, maze->open_tiles);
    } else {
        row->timed_out += maze->copies;
    }
}

/* A maze that overflows one limit overflows the smaller ones too. The maze before suggests which
 * one to try. Sets `count` to how many limits that settles, which may be none. */
static bool try_likely_overflow(stress_run *job, const sample *maze, const overflow_tally *counts,
                                attempt_terms terms, size_t *count) {
    *count = counts->last_overflowed;
    if (*count == counts->limit_count) /* the solve under the largest gives the depth */
        *count -= 1;
    outcome result = {.status = STATUS_SKIPPED};
    terms.limit = *count > 0 ? counts->limits[*count - 1] : NO_LIMIT;
    if (*count > 1 && !attempt_maze(counts->entrant, maze->known, terms, &result, job->error))
        return false;
    if (result.status != STATUS_STACK_OVERFLOW)
        *count = 0;
    return true;
}

/* Tries the limits from the smallest, and leaves the last outcome in `result`. More stack changes
 * nothing for a search that finished or timed out, so that outcome stands for the larger limits. */
static bool try_maze(stress_run *job, const sample *maze, overflow_tally *counts, outcome *result) {
    attempt_terms terms = {.timeout_ns = job->plan->timeout_ns};
    if (terms.timeout_ns == 0)
        terms.timeout_ns = usual_timeout_ns(counts->entrant->solver, size_of(&maze->known->maze));
    size_t overflowed;
    if (!try_likely_overflow(job, maze, counts, terms, &overflowed))
        return false;
    for (size_t i = 0; i < overflowed; i++)
        count_outcome(&counts->rows[i], maze, &(outcome){.status = STATUS_STACK_OVERFLOW});
    counts->last_overflowed = overflowed;
    bool is_settled = false;
    for (size_t i = overflowed; i < counts->limit_count; i++) {
        terms.limit = counts->limits[i];
        terms.counting = counts->wants_depth ? COUNT_IF_FINISHED : COUNT_NEVER;
        if (counts->wants_depth && i + 1 == counts->limit_count && !maze->is_file)
            terms.counting = COUNT_AFTER_OVERFLOW_TOO;
        if (!is_settled && !attempt_maze(counts->entrant, maze->known, terms, result, job->error))
            return false;
        is_settled = is_finished(result->status) || result->status == STATUS_TIMEOUT;
        count_outcome(&counts->rows[i], maze, result);
        if (result->status == STATUS_STACK_OVERFLOW)
            counts->last_overflowed = i + 1;
    }
    if (!maze->is_file || result->status != STATUS_STACK_OVERFLOW ||
        !counts->entrant->solver->shows_stack)
        return true;
    terms.limit = NO_LIMIT; /* to say by how much it missed */
    return attempt_maze(counts->entrant, maze->known, terms, result, job->error);
}

/* A figure stays empty unless every maze gave it. */
static void summarise(const stress_run *job, const outcome *outcomes, size_t count,
                      overflow_tally *counts) {
    double *depths = zeroed(count, sizeof *depths);
    double least_depth = INFINITY;
    double most_depth = 0;
    double most_bytes = 0;
    bool has_depths = true;
    bool has_bytes = true;
    for (size_t i = 0; i < count; i++) {
        depths[i] = outcomes[i].depth;
        least_depth = fmin(least_depth, depths[i]);
        most_depth = fmax(most_depth, depths[i]);
        most_bytes = fmax(most_bytes, outcomes[i].stack_bytes);
        has_depths &= !isnan(depths[i]);
        has_bytes &= !isnan(outcomes[i].stack_bytes);
    }
    for (overflow_row *row = counts->rows; row < counts->rows + counts->limit_count; row++) {
        row->max_depth = has_depths ? median(depths, count, 1) : NAN;
        row->max_depth_min = has_depths ? least_depth : NAN;
        row->max_depth_max = has_depths ? most_depth : NAN;
        row->stack_bytes = has_bytes ? most_bytes : NAN;
        if (!IN_CALLS(row))
            set_margin(row, row->stack_limit_bytes - job->allowance_bytes - row->stack_bytes);
        else if (counts->entrant->unit == UNIT_NO_CALLS)
            set_margin(row, NAN);
        else
            set_margin(row, row->depth_limit - row->max_depth_max);
    }
    free(depths);
}

bool tally_family(stress_run *job, const char *family, maze_size size, overflow_tally *tallies,
                  size_t count) {
    const stress_plan *plan = job->plan;
    size_t mazes = is_seeded(family) ? plan->mazes : 1;
    outcome *outcomes = zeroed(count * mazes, sizeof *outcomes);
    for (size_t t = 0; t < count; t++)
        begin_rows(plan, family, size, &tallies[t]);
    bool ok = true;
    for (size_t index = 0; ok && index < mazes; index++) {
        known_maze known;
        ok = generate_known(family, size, plan->seed + index, &known, job->error);
        const sample maze = {.known = &known,
                             .seed = intern_format("%" PRIu64, plan->seed + index),
                             .copies = (double)plan->mazes / (double)mazes,
                             .open_tiles = ok ? count_open_tiles(&known.maze) : 0};
        for (size_t t = 0; ok && t < count; t++)
            ok = try_maze(job, &maze, &tallies[t], &outcomes[t * mazes + index]);
        mb_maze_free(&known.maze);
    }
    for (size_t t = 0; ok && t < count; t++)
        summarise(job, &outcomes[t * mazes], mazes, &tallies[t]);
    free(outcomes);
    return ok;
}

bool tally_file(stress_run *job, const stress_file *file, overflow_tally *counts) {
    const sample maze = {.known = &file->known,
                         .seed = intern(""),
                         .copies = 1,
                         .open_tiles = count_open_tiles(&file->known.maze),
                         .is_file = true};
    begin_rows(job->plan, file->label, size_of(&file->known.maze), counts);
    outcome result = {.status = STATUS_SKIPPED};
    if (!try_maze(job, &maze, counts, &result))
        return false;
    summarise(job, &result, 1, counts);
    return true;
}

void add_tally(stress_run *job, const overflow_tally *counts, const table_format *format) {
    for (size_t i = 0; i < counts->limit_count; i++)
        table_add(run_table(job->results, format), &counts->rows[i]);
}

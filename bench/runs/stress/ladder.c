#include "bench/runs/stress/ladder.h"

#include "bench/measure/worker/process.h"
#include "bench/support/units.h"

#include <stdlib.h>

/* Each has about twice the tiles of the one before. */
static const uint32_t sides[] = {32,  48,  64,   96,   128,  192,  256, 384,
                                 512, 768, 1024, 1536, 2048, 3072, 4096};

enum {
    LAST_CONTRAST_SIDE = 512, /* of many seeds, for a solver that has no stack to overflow */
    LAST_USUAL_SIDE = 2048,   /* larger ones are slow, and are tried only if an overflow is near */
    PROCESS_COST = 100000     /* to start one costs about as much as to search this many tiles */
};

static size_list rungs_of(const stress_plan *plan) {
    size_list rungs = plan->sizes;
    for (size_t i = 0; plan->sizes.count == 0 && i < COUNT_OF(sides); i++)
        rungs.items[rungs.count++] = (maze_size){.rows = sides[i], .cols = sides[i]};
    return rungs;
}

static double rung_work(const stress_plan *plan, const char *family, maze_size size) {
    if (plan->sizes.count == 0 && size.rows > LAST_USUAL_SIDE)
        return 0;
    double mazes = is_seeded(family) ? (double)plan->mazes : 1;
    return mazes * (double)plan->solvers.count * (tiles_in(size) + (double)PROCESS_COST);
}

double ladder_work(const stress_plan *plan, const char *family) {
    size_list rungs = rungs_of(plan);
    double work = 0;
    for (size_t i = 0; i < rungs.count; i++)
        work += rung_work(plan, family, rungs.items[i]);
    return work;
}

/* Whether mazes of the next size may be the first to overflow the limit that the answer is about.
 */
static bool is_overflow_near(const overflow_tally *counts, maze_size next) {
    double own_stack = stack_of_interest((double)user_stack_limit());
    const overflow_row *row = counts->rows;
    for (size_t i = 1; i < counts->limit_count && counts->limits[i] <= own_stack; i++)
        row = &counts->rows[i];
    double expected_need = need_of(row) * tiles_in(next) / maze_tiles(row);
    return is_seeded(row->maze) && row->overflowed == 0 && expected_need > LIMIT_OF(row);
}

static bool climbs_on(const overflow_tally *counts, maze_size next) {
    const overflow_row *largest_limit = &counts->rows[counts->limit_count - 1];
    if (largest_limit->timed_out > 0 || largest_limit->overflowed == largest_limit->mazes)
        return false;
    if (!counts->entrant->solver->shows_stack && counts->entrant->never_overflowed)
        return next.rows <= LAST_CONTRAST_SIDE; /* its probes went deeper than any rung */
    if (!may_recurse(counts->entrant->solver) && is_seeded(largest_limit->maze))
        return next.rows <= LAST_CONTRAST_SIDE;
    return next.rows <= LAST_USUAL_SIDE || is_overflow_near(counts, next);
}

/* Returns how many are left. Those that are there for contrast stop with the last of the others. */
static size_t keep_climbers(overflow_tally *tallies, size_t count, maze_size next) {
    size_t kept = 0;
    bool had_recursion = false;
    bool has_recursion = false;
    for (size_t i = 0; i < count; i++) {
        bool recurses = may_recurse(tallies[i].entrant->solver);
        had_recursion |= recurses;
        if (climbs_on(&tallies[i], next)) {
            has_recursion |= recurses;
            tallies[kept++] = tallies[i];
        }
    }
    return had_recursion && !has_recursion ? 0 : kept;
}

static bool try_rung(stress_run *job, const char *family, maze_size size, overflow_tally *tallies,
                     size_t count) {
    progress_announce(&job->bar, intern_format("%s %s", family, show_size(size.rows, size.cols)));
    if (!tally_family(job, family, size, tallies, count))
        return false;
    for (size_t i = 0; i < count; i++)
        add_tally(job, &tallies[i], &overflow_format);
    return run_save(job->results, &overflow_format, job->error);
}

bool climb_ladder(stress_run *job, const char *family) {
    const stress_plan *plan = job->plan;
    size_list rungs = rungs_of(plan);
    size_t count = plan->solvers.count;
    overflow_tally *tallies = zeroed(count, sizeof *tallies);
    for (size_t solver = 0; solver < count; solver++)
        tallies[solver] = full_tally(job, solver);
    bool ok = true;
    for (size_t i = 0; ok && i < rungs.count; i++) {
        if (i > 0 && plan->sizes.count == 0)
            count = keep_climbers(tallies, count, rungs.items[i]);
        if (count > 0)
            ok = try_rung(job, family, rungs.items[i], tallies, count);
        progress_advance(&job->bar, rung_work(plan, family, rungs.items[i]));
    }
    free(tallies);
    return ok;
}

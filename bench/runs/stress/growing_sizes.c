/* Running every solver on one family, at growing sizes. */
#include "bench/measure/worker/process.h"
#include "bench/runs/stress/steps.h"
#include "bench/support/units.h"

/* Each of these sides gives about twice the tiles of the side before. */
static const uint32_t sides[] = {32,  48,  64,   96,   128,  192,  256, 384,
                                 512, 768, 1024, 1536, 2048, 3072, 4096};

enum {
    LAST_CONTRAST_SIDE = 512, /* for a solver that has no stack to overflow */
    LAST_USUAL_SIDE = 1536,   /* larger mazes are slow, so are tried only near an overflow */
    PROCESS_COST = 100000 /* starting a process costs about as much as searching this many tiles */
};

/* Returns the user's sizes or, if there are none, the usual sides from --min-size up to --max-size.
 */
static size_list sizes_to_try(const stress_plan *plan) {
    size_list sizes = plan->sizes;
    for (size_t i = 0; plan->sizes.count == 0 && i < COUNT_OF(sides); i++) {
        maze_size size = {.rows = sides[i], .cols = sides[i]};
        maze_size allowed = within_max_size(plan->request.solvers.items, size);
        maze_size fitted = size_under_rules(&plan->rules.mazes, allowed);
        if (sizes.count == 0 || !same_size(LAST_OF(&sizes), fitted))
            sizes.items[sizes.count++] = fitted;
        bool was_cut_to_max_size = !same_size(allowed, size);
        if (was_cut_to_max_size)
            break;
    }
    return sizes;
}

static double size_work(const stress_plan *plan, const char *family, maze_size size) {
    if (plan->sizes.count == 0 && size.rows > LAST_USUAL_SIDE)
        return 0;
    double mazes = family_named(family).seeded ? (double)plan->mazes : 1;
    return mazes * (double)plan->request.solvers.count * (tiles_in(size) + (double)PROCESS_COST);
}

double growing_sizes_work(const stress_plan *plan, const char *family) {
    size_list sizes = sizes_to_try(plan);
    double work = 0;
    for (size_t i = 0; i < sizes.count; i++)
        work += size_work(plan, family, sizes.items[i]);
    return work;
}

/* Returns whether mazes of the next size may be the first to overflow the limit that the report
 * features. */
static bool is_overflow_near(const overflow_count *counted, maze_size next) {
    double own_stack = stack_of_interest((double)user_stack_limit());
    const overflow_row *row = counted->rows;
    for (size_t i = 1; i < counted->limit_count; i++) {
        if (LIMIT_IN(&counted->rows[i]).amount > own_stack)
            break;
        row = &counted->rows[i];
    }
    double expected_need = need_of(row) * tiles_in(next) / maze_tiles(row);
    return family_named(row->maze).seeded && row->overflowed == 0 &&
           expected_need > LIMIT_IN(row).amount;
}

static bool should_try_next_size(const stress_run *run, const overflow_count *counted,
                                 maze_size next) {
    const overflow_row *largest_limit = &counted->rows[counted->limit_count - 1];
    if (largest_limit->finished == 0 || largest_limit->timed_out > 0)
        return false;
    const limit_search *search = &run->limit_searches[counted->solver];
    if (next.rows > search->largest_side)
        return false;
    const safety_row *safety = &run->found.solvers.items[counted->solver].results.items->safety;
    bool is_contrast =
        !may_recurse(&search->solver->info) && family_named(largest_limit->maze).seeded;
    if (is_contrast || has_verdict(safety, VERDICT_NO_OVERFLOW))
        return next.rows <= LAST_CONTRAST_SIDE;
    return next.rows <= LAST_USUAL_SIDE || is_overflow_near(counted, next);
}

/* Keeps in `counts` only the solvers that should try the next size, and returns how many those are.
 * Solvers that do not recurse are there only for contrast, so they stop when the last recursive
 * solver does. */
static size_t keep_continuing_solvers(const stress_run *run, overflow_count *counts, size_t count,
                                      maze_size next) {
    size_t kept = 0;
    bool had_recursion = false;
    bool has_recursion = false;
    for (size_t i = 0; i < count; i++) {
        bool recurses = may_recurse(&run->limit_searches[counts[i].solver].solver->info);
        had_recursion |= recurses;
        if (should_try_next_size(run, &counts[i], next)) {
            has_recursion |= recurses;
            counts[kept++] = counts[i];
        }
    }
    return had_recursion && !has_recursion ? 0 : kept;
}

static void count_at_size(stress_run *run, const char *family, maze_size size,
                          overflow_count *counts, size_t count) {
    progress_announce(intern_format("%s %s", family, show_size(size.rows, size.cols)));
    count_family(run, family, size, counts, count);
    for (size_t i = 0; i < count; i++)
        record_count(run, &counts[i], &overflow_format);
    run_save(run->results, &overflow_format);
}

/* A built-in solver that does not recurse is there only for contrast, so it runs under the smallest
 * limit alone. */
void try_growing_sizes(stress_run *run, const char *family) {
    const stress_plan *plan = run->plan;
    size_list sizes = sizes_to_try(plan);
    size_t count = plan->request.solvers.count;
    overflow_count *counts = alloc_permanent(count, sizeof *counts);
    for (size_t i = 0; i < count; i++) {
        counts[i].solver = i;
        counts[i].limit_count =
            may_recurse(&plan->request.solvers.items[i].info) ? run->found.limits.count : 1;
        counts[i].wants_depth = true;
    }
    for (size_t i = 0; i < sizes.count; i++) {
        if (i > 0 && plan->sizes.count == 0)
            count = keep_continuing_solvers(run, counts, count, sizes.items[i]);
        if (count > 0)
            count_at_size(run, family, sizes.items[i], counts, count);
        progress_advance(size_work(plan, family, sizes.items[i]));
    }
}

#include "bench/runs/worst/worst.h"

#include "bench/support/clock.h"

#include <math.h>
#include <mazebench/generate.h>
#include <string.h>

enum {
    SEEDS_PER_FAMILY = 5,
    LEAST_TRIES = 100,
    TRIES_PER_SCOUTING_TRY = 8
};

/* Rough prices on a 2 GHz processor. The default number of tries is reckoned from these and not
 * from a clock, so that it is the same in every run. */
enum {
    BUDGET_SECONDS = 10,
    COUNTED_TRY_NS = 60000,
    COLD_TRY_NS = 250000,
    LONE_TRY_NS = 2000000,
    TILE_NS = 30,
    STEP_NS = 30
};

bool find_cost(const char *name, const bench_solver *solver, const metric **cost, mb_error *error) {
    if (!name)
        name = solver->counts_steps ? "max_depth" : "stack_bytes";
    bool is_counter = strcmp(name, "max_depth") == 0 || strcmp(name, "steps") == 0;
    if (is_counter && !solver->counts_steps)
        return REFUSE(error,
                      "--metric %s: %s has no solve_traced to count with; choose stack_bytes or "
                      "heap_bytes",
                      name, solver->label);
    *cost = metric_find(name);
    return true;
}

typedef struct {
    known_maze known;
    metrics figures;
} starting_point;

/* Makes this maze the starting point if it is the costliest so far. */
static bool try_family(worst_search *search, const char *family, uint64_t seed,
                       starting_point *start, bool *obeys_rule) {
    const worst_plan *plan = search->plan;
    starting_point tried = {.figures = no_metrics()};
    if (!generate_known(family, plan->size, seed, &tried.known, search->error))
        return false;
    bool is_allowed = tried.known.shortest >= 0 || plan->unsolvable;
    bool ok = !is_allowed || judge_alone(search, &tried.known, &tried.figures);
    *obeys_rule |= is_allowed;
    worst_result *result = search->result;
    double cost = metric_get(&tried.figures, plan->cost);
    if (ok && cost > result->family_cost) {
        result->family = family;
        result->family_seed = seed;
        result->family_cost = cost;
        mb_maze_free(&start->known.maze);
        *start = tried;
    } else {
        mb_maze_free(&tried.known.maze);
    }
    return ok;
}

static bool try_seeds(worst_search *search, const char *family, starting_point *start) {
    uint64_t seeds = is_seeded(family) ? SEEDS_PER_FAMILY : 1;
    bool obeys_rule = false;
    for (uint64_t i = 0; i < seeds && !has_failed(search); i++)
        if (!try_family(search, family, search->plan->seed + i, start, &obeys_rule))
            return false;
    search->result->families += obeys_rule;
    return true;
}

/* Every generator, and two families with cycles, which the others mostly lack. */
static bool try_families(worst_search *search, starting_point *start) {
    for (size_t i = 0; mb_generator_at(i); i++)
        if (!try_seeds(search, mb_generator_at(i)->name, start))
            return false;
    return try_seeds(search, "backtracker:loops=0.1", start) &&
           try_seeds(search, "backtracker:braid=1", start);
}

/* A static array of marks that is never cleared would make all but a process's first maze cheap. */
static bool look_for_state(worst_search *search, const starting_point *start) {
    const known_maze twice[2] = {start->known, start->known};
    double costs[2] = {0};
    if (!judge_batch(search, twice, 2, costs))
        return false;
    search->result->keeps_state |= costs[0] != costs[1];
    return true;
}

static size_t default_tries(const worst_search *search, const starting_point *start) {
    double try_ns = search->plan->cost->passes == PASS_COLD ? COLD_TRY_NS : COUNTED_TRY_NS;
    if (search->result->keeps_state)
        try_ns = LONE_TRY_NS;
    try_ns += (double)TILE_NS * tiles_in(search->plan->size);
    if (!isnan(start->figures.steps))
        try_ns += (double)STEP_NS * start->figures.steps;
    double tries = fmax(BUDGET_SECONDS * SECOND / try_ns, LEAST_TRIES);
    return (size_t)tries / LEAST_TRIES * LEAST_TRIES;
}

/* Flips undo a family's texture only slowly, and the worst maze is often a few walls away from a
 * bare room. So both get a short search, and the rest of the tries go to the one that did better.
 */
static bool scout_and_anneal(worst_search *search, size_t tries) {
    const worst_plan *plan = search->plan;
    costed_maze *worst = &search->result->worst;
    size_t scouting = tries / TRIES_PER_SCOUTING_TRY;
    known_maze bare;
    metrics figures = no_metrics();
    bool ok = generate_known("open", plan->size, plan->seed, &bare, search->error) &&
              judge_alone(search, &bare, &figures);
    costed_maze rival = {.maze = bare.maze, .cost = metric_get(&figures, plan->cost)};
    ok = ok && anneal(search, worst, scouting) && anneal(search, &rival, scouting);
    if (ok && rival.cost > worst->cost) {
        mb_maze_free(&worst->maze);
        *worst = rival;
    } else {
        mb_maze_free(&rival.maze);
    }
    return ok && anneal(search, worst, tries - 2 * scouting);
}

bool find_worst(const worst_plan *plan, worst_result *result, mb_error *error) {
    *result = (worst_result){.family_cost = -INFINITY};
    worst_search search = {.plan = plan, .result = result, .error = error};
    starting_point start = {0};
    bool ok = try_families(&search, &start);
    if (ok && !has_failed(&search))
        ok = look_for_state(&search, &start);
    result->worst = (costed_maze){.maze = start.known.maze, .cost = result->family_cost};
    if (!ok || has_failed(&search))
        return ok;
    size_t tries = plan->tries ? plan->tries : default_tries(&search, &start);
    search.bar = progress_start((double)tries);
    search.bar.label = plan->solver->label;
    ok = scout_and_anneal(&search, tries);
    progress_clear(&search.bar);
    return ok;
}

void worst_result_free(worst_result *result) {
    mb_maze_free(&result->worst.maze);
    mb_maze_free(&result->culprit);
}

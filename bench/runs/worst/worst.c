/* The stages of the search for a worst maze: find the costliest family, and then anneal from it. */
#include "bench/runs/worst/worst.h"

#include "bench/support/clock.h"
#include "bench/support/progress.h"

#include <math.h>
#include <mazebench/generate.h>
#include <string.h>

enum {
    SEEDS_PER_FAMILY = 5,
    LEAST_TRIES = 100,
    TRIES_PER_SCOUTING_TRY = 8
};

/* These times are rough figures for a 2 GHz processor. The default number of tries is computed from
 * them and not from a clock, so that the number is the same in every run. */
enum {
    BUDGET_SECONDS = 10,
    COUNTED_TRY_NS = 60000,
    COLD_TRY_NS = 250000,
    LONE_TRY_NS = 2000000,
    TILE_NS = 30,
    STEP_NS = 30
};

const metric *find_cost(const char *name, const bench_solver *solver) {
    if (!name)
        name = solver->counts_steps ? "max_depth" : "stack_bytes";
    bool is_counter = strcmp(name, "max_depth") == 0 || strcmp(name, "steps") == 0;
    if (is_counter && !solver->counts_steps)
        THROW("--metric %s: %s has no solve_traced to count with; choose stack_bytes or heap_bytes",
              name, solver->info.label);
    return metric_find(name);
}

typedef struct {
    known_maze known;
    metrics figures;
} starting_point;

/* Makes this maze the starting point if it is the costliest so far. Returns whether the maze is
 * allowed: it must have a path, unless --unsolvable was given. */
static bool try_family(worst_search *search, const char *family, uint64_t seed,
                       starting_point *start) {
    const worst_plan *plan = search->plan;
    known_maze known = generate_known_under_rules(&plan->rules, family, plan->size, seed);
    bool is_allowed = known.shortest >= 0 || plan->unsolvable;
    metrics figures = is_allowed ? measure_cost_alone(search, &known) : no_metrics();
    worst_result *result = search->result;
    double cost = metric_get(&figures, plan->cost);
    if (cost > result->family_cost) {
        result->family = family;
        result->family_seed = seed;
        result->family_cost = cost;
        mb_maze_free(&start->known.maze);
        *start = (starting_point){.known = known, .figures = figures};
    } else {
        mb_maze_free(&known.maze);
    }
    return is_allowed;
}

static void try_seeds(worst_search *search, const char *family, starting_point *start) {
    uint64_t seeds = family_named(family).seeded ? SEEDS_PER_FAMILY : 1;
    bool has_allowed_maze = false;
    for (uint64_t i = 0; i < seeds && !has_failed(search); i++)
        has_allowed_maze |= try_family(search, family, search->plan->seed + i, start);
    if (has_allowed_maze)
        search->result->families++;
}

/* Tries every generator, and two families with cycles, which the generators' defaults mostly
 * lack. */
static starting_point try_families(worst_search *search) {
    starting_point start = {0};
    for (size_t i = 0; mb_generator_at(i); i++)
        try_seeds(search, mb_generator_at(i)->name, &start);
    try_seeds(search, "backtracker:loops=0.1", &start);
    try_seeds(search, "backtracker:braid=1", &start);
    return start;
}

/* Solves one maze twice in a process, to see whether the solver keeps state. A static array of
 * marks that is never cleared would make every maze but a process's first look cheap. */
static void look_for_state(worst_search *search, const starting_point *start) {
    const known_maze twice[2] = {start->known, start->known};
    double costs[2] = {0};
    measure_costs_in_batch(search, twice, 2, costs);
    search->result->keeps_state |= costs[0] != costs[1];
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

/* Flipping walls changes a family's pattern only slowly, and the worst maze is often a few walls
 * away from an empty room. So the family's maze and the room each get a short search, and the rest
 * of the tries go to whichever did better. */
static void scout_and_anneal(worst_search *search, size_t tries) {
    const worst_plan *plan = search->plan;
    costed_maze *worst = &search->result->worst;
    size_t scouting = tries / TRIES_PER_SCOUTING_TRY;
    known_maze bare = generate_known_under_rules(&plan->rules, "open", plan->size, plan->seed);
    metrics figures = measure_cost_alone(search, &bare);
    costed_maze from_room = {.maze = bare.maze, .cost = metric_get(&figures, plan->cost)};
    anneal(search, worst, scouting);
    anneal(search, &from_room, scouting);
    if (from_room.cost > worst->cost) {
        mb_maze_free(&worst->maze);
        *worst = from_room;
    } else {
        mb_maze_free(&from_room.maze);
    }
    anneal(search, worst, tries - 2 * scouting);
}

worst_result find_worst(const worst_plan *plan) {
    worst_result result = {.family_cost = -INFINITY};
    worst_search search = {.plan = plan, .result = &result};
    starting_point start = try_families(&search);
    look_for_state(&search, &start);
    result.worst = (costed_maze){.maze = start.known.maze, .cost = result.family_cost};
    if (has_failed(&search))
        return result;
    size_t tries = plan->tries ? plan->tries : default_tries(&search, &start);
    progress_start(plan->solver->info.label, (double)tries);
    scout_and_anneal(&search, tries);
    progress_clear();
    return result;
}

void worst_result_free(worst_result *result) {
    mb_maze_free(&result->worst.maze);
    mb_maze_free(&result->failing_maze);
}

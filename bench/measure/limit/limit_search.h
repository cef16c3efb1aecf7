/* A limit_search holds all that is known so far of how one build of a solver meets its limits: the
 * stack that a level costs, the largest maze that the build takes, and its latest failure.
 *
 * Every corridor and test maze is solved through run_test_solve, which keeps those facts up to
 * date. A limit_search chooses no mazes: depth.c chooses the corridors, and side_tester.h the test
 * mazes' sizes. */
#ifndef BENCH_MEASURE_LIMIT_LIMIT_SEARCH_H
#define BENCH_MEASURE_LIMIT_LIMIT_SEARCH_H

#include "bench/measure/limit/limit.h"
#include "bench/measure/limit/size_bisection.h"
#include "bench/measure/rules.h"

/* The user's settings for a limit search. Any field may be left zero. */
typedef struct {
    maze_rules mazes;          /* every corridor and test maze obeys these */
    const mb_goal_rule *goals; /* from --goal; NULL leaves each maze its own */
    maze_size required;        /* a failure on a larger maze is not held against the solver */
    uint64_t seed;             /* of the test mazes */
    strings families;          /* to test a side with, besides the usual ones */
    int64_t timeout_ns;        /* from --timeout */
    const char *folder;        /* where a maze that fails is saved */
} limit_rules;

/* A failure other than an overflow. */
typedef struct {
    run_status status;
    uint32_t side;
    const char *description; /* the maze, what went wrong and the saved file; "" for no failure */
} test_failure;

typedef struct {
    const bench_solver *solver;
    build_id build;
    limit_rules rules;
    uint32_t largest_side; /* of any maze to try: --max-size at first, and less after a failure */
    bool folds;            /* the solver gets folded corridors, and not straight ones */

    /* These fields are measured on short corridors, if the solver's stack can be read. */
    size_t steepest;        /* the corridor on which the stack grows fastest */
    double bytes_per_level; /* on that corridor; NaN if unknown */
    double base_bytes;      /* the stack used there besides the levels */
    bool has_even_growth;   /* both figures are the same on every corridor */

    double least_stack_bytes, most_stack_bytes;
    bool uses_threads, may_hide_death;
    const char *overflow_cause; /* of the latest overflow, or "" */
    bool outgrew_stack;         /* that overflow was of the stack, not of a runtime's own limit */
    test_failure failure;       /* the latest failure */
} limit_search;

limit_search start_limit_search(const bench_solver *solver, build_id build, limit_rules rules);

/* Returns the rule for --goal last-row, border or none, and NULL for any other name or for NULL. */
const mb_goal_rule *goal_rule_named(const char *name);

/* Gives a maze the goals that the rules ask for. */
void apply_goal_rule(const limit_rules *rules, known_maze *known);

/* Returns whether a maze's goal may be any tile, and not only the exit of a generated maze. */
bool may_place_goal(const limit_search *self);

/* Returns the least side of a test maze. No smaller side is called safe. */
static inline uint32_t least_test_side(const limit_search *self) {
    return least_side_under(&self->rules.mazes);
}

/* Returns the settings for solving `maze` with this build and the usual time-out. The caller sets
 * the limit. */
limited_solve limited_solve_for(const limit_search *self, const mb_maze *maze);

typedef struct {
    const char *name;
    known_maze known;
    int timeouts; /* the time allowed, as a multiple of the usual time-out */
    bool keeps_output;
    reading result;
} test_solve;

/* Solves a corridor or test maze, records in `self` what the solve showed, and frees the maze. */
test_outcome run_test_solve(limit_search *self, test_solve *attempt, recursion_limit limit);

/* Writes SOLVER-WHAT.txt in the rules' folder. Returns that name, or "" if it was not written. */
const char *save_in_folder(const limit_search *self, const char *what, const mb_maze *maze);

/* Lowers largest_side after a failure. Returns false if the failure is a crash or a wrong answer
 * that counts against the solver, or if no smaller maze is left to try. */
bool halve_test_maze(limit_search *self);

/* depth.c finds how deep a solver can go under a limit, by solving corridors. */
typedef struct {
    size_range tiles;     /* if `failed` is set, the limit_search's `failure` says why */
    const char *corridor; /* the corridor that overflowed or failed, or "" */
    /* The search stopped for time or size before any overflow, so a larger limit would show nothing
     * more. */
    bool stopped_early;
} depth_found;

/* Starts a limit search, and solves each corridor at two short lengths to see how the stack
 * grows. */
limit_search measure_stack_growth(const bench_solver *solver, build_id build, limit_rules rules);

/* Finds the length, `tiles.low`, at which every corridor finishes while a longer one overflows. On
 * a large stack only one corridor is tried, if all used the same stack when they were short. */
depth_found find_depth(limit_search *self, recursion_limit limit);

#endif

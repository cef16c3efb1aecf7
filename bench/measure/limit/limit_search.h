/* Solving probes with one build of a solver, and what they have shown of it so far. */
#ifndef BENCH_MEASURE_LIMIT_LIMIT_SEARCH_H
#define BENCH_MEASURE_LIMIT_LIMIT_SEARCH_H

#include "bench/measure/limit/limit.h"

/* moving_limit.c: the largest size that a solver finishes, where it may overflow at a size in one
 * run and not in the next: the kernel starts a stack at a random place, and a runtime swaps frames
 * for smaller ones as it compiles. */
typedef enum {
    PROBE_FINISHES,
    PROBE_FINISHES_SLOWLY, /* so that twice the size is not worth the wait */
    PROBE_OVERFLOWS,
    PROBE_FAILS /* in some other way, which ends the search */
} probe_result;

typedef struct {
    probe_result (*try_size)(void *context, uint64_t size);
    void *context;
    uint64_t least, most; /* the sizes that may be tried */
    bool is_steady;       /* one run of a size speaks for all */
} size_trier;

typedef struct {
    bool failed, overflowed;
    /* `low` finished every one of several times, and nothing shorter overflowed. `high` is the most
     * that ever finished. If nothing overflowed, both are as far as the search went. */
    uint64_t low, high;
} size_range;

size_range find_moving_limit(const size_trier *trier);

/* A limit that moves may move further than it was seen to, so the spread that was seen is taken off
 * its low end as a margin. A wide spread lies mostly above the usual limit, as when a runtime has
 * compiled the search early, and so this share of the low end is always left. */
#define LEAST_SURE_SHARE (2.0 / 3)

static inline double sure_tiles(double low, double high) {
    return fmax(low - (high - low), LEAST_SURE_SHARE * low);
}

/* All may be left zero. */
typedef struct {
    const mb_goal_rule *goals; /* from --goal; NULL leaves each maze its own */
    maze_size required;        /* a failure on a larger probe is not held against the solver */
    uint64_t seed;             /* of the test mazes */
    strings families;          /* to test a side with, besides the usual ones */
    int64_t timeout_ns;        /* the user's */
    const char *folder;        /* where a probe that fails is saved */
} limit_rules;

/* Of another kind than an overflow. */
typedef struct {
    run_status status;
    uint32_t side;
    const char *story; /* which probe, what went wrong, and where it is saved; "" for no failure */
} probe_failure;

typedef struct {
    const bench_solver *solver;
    build_id build;
    limit_rules rules;
    uint32_t largest_side; /* of any probe: its --max-size at first, and less after a failure */
    bool folds;            /* it gets folded corridors, and not straight ones */

    /* From short corridors, where its stack can be read. */
    size_t steepest;        /* the corridor on which it grows most */
    double bytes_per_level; /* on that one; NaN if unknown */
    double base_bytes;      /* what it used there besides its levels */
    bool is_even;           /* both are the same on every corridor */

    double least_stack_bytes, most_stack_bytes;
    bool uses_threads, may_hide_death;
    const char *overflow_cause; /* of the latest overflow, or "" */
    bool outgrew_stack;         /* and that was of the stack given, not of a runtime's own limit */
    probe_failure failure;      /* the latest */

} limit_search;

limit_search start_limit_search(const bench_solver *solver, build_id build, limit_rules rules);

/* last-row, border or none; NULL for any other value of --goal, or for NULL. */
const mb_goal_rule *goal_rule_named(const char *name);

/* Gives a maze the goals that the rules ask for. */
void apply_goal_rule(const limit_rules *rules, known_maze *known);

/* Whether a probe's goal may be any tile, and not only the exit of a generated maze. */
bool may_place_goal(const limit_search *self);

/* For one of its solves, with one time-out. The caller sets the limit. */
limited_solve terms_for(const limit_search *self, const mb_maze *maze);

typedef struct {
    const char *name;
    known_maze known;
    int timeouts; /* how many of the usual ones it is allowed */
    bool keeps_output;
    reading result;
} probe;

/* Solves a probe, and frees its maze. */
probe_result solve_probe(limit_search *self, probe *which, recursion_limit limit);

/* Writes SOLVER-WHAT.txt in the rules' folder. Returns that name, or "" if it was not written. */
const char *save_in_folder(const limit_search *self, const char *what, const mb_maze *maze);

/* After a failure, lowers largest_side. Returns false if the failure is a fault that counts against
 * the solver, or no probe is left to try. */
bool halve_test_maze(limit_search *self);

/* depth.c: how deep a solver can go under a limit, found by solving corridors. */
typedef struct {
    size_range tiles;     /* it has `failed` only by the prober's `failure` */
    const char *corridor; /* the one that overflowed or failed, or "" */
    bool stopped_early;   /* with no overflow, for time or size: a larger limit would add nothing */
} depth_found;

/* Starts probing, and solves each corridor at two short lengths, to see how the stack grows. */
limit_search measure_stack_growth(const bench_solver *solver, build_id build, limit_rules rules);

/* A corridor of `tiles.low` was seen to finish, and a longer one to overflow. So do the other
 * corridors finish; on a large stack they are not tried if they were all alike when short. */
depth_found find_depth(limit_search *self, recursion_limit limit);

#endif

/* Solving probes with one build of a solver, and what they have shown of it so far. */
#ifndef BENCH_MEASURE_LIMIT_PROBER_H
#define BENCH_MEASURE_LIMIT_PROBER_H

#include "bench/measure/limit/limit.h"
#include "bench/measure/limit/moving_limit.h"

/* All may be left zero. */
typedef struct {
    const mb_goal_rule *goals; /* from --goal; NULL leaves each maze its own */
    uint32_t required_side;    /* a failure on a larger probe is not held against the solver */
    int64_t timeout_ns;        /* the user's */
    const char *folder;        /* where a probe that fails is saved */
} probe_rules;

/* Of another kind than an overflow. */
typedef struct {
    run_status status;
    uint32_t side;
    const char *story; /* which probe, what went wrong, and where it is saved; "" for no failure */
} probe_failure;

typedef struct {
    const bench_solver *solver;
    build_id build;
    probe_rules rules;
    uint32_t largest_side; /* of any probe: its --max-size at first, and less after a failure */
    bool folds;            /* it gets folded corridors, and not straight ones */

    /* From short corridors, where its stack can be read. */
    size_t steepest;        /* the corridor on which it grows most */
    double bytes_per_level; /* on that one; NaN if unknown */
    double base_bytes;      /* what it used there besides its levels */
    bool is_even;           /* both are the same on every corridor */

    double least_stack_bytes, most_stack_bytes;
    bool uses_threads;
    const char *overflow_cause; /* of the latest overflow, or "" */
    bool outgrew_stack;         /* and that was of the stack given, not of a runtime's own limit */
    probe_failure failure;      /* the latest */

    mb_error *error;
    bool is_broken; /* a probe could not be run at all: see `error`. Every later one fails */
} prober;

prober start_probing(const bench_solver *solver, build_id build, probe_rules rules,
                     mb_error *error);

/* last-row, border or none; NULL for any other value of --goal, or for NULL. */
const mb_goal_rule *goal_rule_named(const char *name);

/* Gives a maze the goals that the rules ask for. */
bool apply_goal_rule(const probe_rules *rules, known_maze *known, mb_error *error);

/* Whether a probe's goal may be any tile, and not only the exit of a generated maze. */
bool may_place_goal(const prober *self);

typedef struct {
    const char *name;
    known_maze known;
    int timeouts; /* how many of the usual ones it is allowed */
    bool keeps_output;
    reading result;
} probe;

/* Solves a probe, and frees its maze. */
probe_result solve_probe(prober *self, probe *which, recursion_limit limit);

/* After a failure, lowers largest_side. Returns false if the failure is a fault that counts against
 * the solver, or no probe is left to try. */
bool retreat(prober *self);

#endif

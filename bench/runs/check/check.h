/* The search for a maze on which a solver fails, behind `mazebench check`. */
#ifndef BENCH_RUNS_CHECK_CHECK_H
#define BENCH_RUNS_CHECK_CHECK_H

#include "bench/measure/trial.h"
#include "bench/runs/check/rules.h"
#include "bench/support/clock.h"
#include "src/pcg32.h"

#define PROGRESS_INTERVAL_NS (2 * SECOND)

enum {
    DEFAULT_CHECK_SEED = 1,
    ORDINARY_SIDE = 25, /* up to here, a solver must finish within its stack, time and memory */
    LARGE_FAMILIES = 9,
    CHECK_MEMORY_BYTES = 1 << 30 /* ends a runaway solver before it troubles the machine */
};

typedef struct {
    const bench_solver *solver;
    check_rules rules;
    uint64_t seed;
    size_t seeded_mazes;
    int64_t timeout_ns;
    int64_t shrinking_ns; /* for all the shrinking of one failure */
    bool strict;
    bool skips_sanitizers;
} check_plan;

/* In the order in which they are tried. */
typedef enum {
    CASE_SMALL,
    CASE_FIXED,
    CASE_SEEDED,
    CASE_LARGE,
    CASE_KIND_COUNT
} case_kind;

/* The code of a solver that is tried on each maze, in this order. */
typedef enum {
    STAGE_SOLVE,
    STAGE_SANITIZED, /* where it came as source */
    STAGE_TRACED     /* where it has a solve_traced */
} check_stage;

/* All but the mazes that it takes to run a trial again. */
typedef struct {
    case_kind kind;
    check_stage stage;
    const char *order;   /* NULL: the solver's own */
    bool solves_once;    /* even if it warms up, to save time */
    bool excuses_limits; /* the maze is so large that only a wrong answer or a crash fails */
    int64_t most_ns;     /* cuts the time-out short, unless it is 0 */
} trial_conditions;

typedef struct {
    trial_conditions conditions;
    known_maze culprit;
    goal_rule goal_rule;    /* under which the culprit got its goals */
    maze_size found_on;     /* the culprit's size before it was shrunk */
    reading result;         /* with the moves that the solver gave, if any */
    bool only_after_others; /* it did not fail when tried alone, and so is not shrunk */
} check_failure;

/* The large mazes on which a solver met one kind of limit. */
typedef struct {
    size_t mazes;
    uint32_t least_side; /* the longer side, of the maze in which that is least */
} limit_tally;

typedef struct {
    check_plan plan;
    bool sanitized;
    size_t tried[CASE_KIND_COUNT]; /* mazes, a culprit included */
    size_t declined;               /* large mazes to which it answered MB_OUT_OF_MEMORY */
    limit_tally overflows, timeouts, out_of_memory;
    size_t left_out;            /* large mazes, since a smaller one of their family timed out */
    uint32_t largest_side;      /* of the mazes that it passed */
    double quickest_process_ns; /* of those too; 0 for a solver that warms up */
    bool failed;
    check_failure failure;
} check_result;

static inline size_t mazes_tried(const check_result *check) {
    return check->tried[CASE_SMALL] + check->tried[CASE_FIXED] + check->tried[CASE_SEEDED] +
           check->tried[CASE_LARGE];
}

static inline size_t mazes_past_limits(const check_result *check) {
    return check->overflows.mazes + check->timeouts.mazes + check->out_of_memory.mazes;
}

static inline uint32_t longest_side(maze_size size) {
    return size.rows > size.cols ? size.rows : size.cols;
}

/* Recursion must overflow at some size, and relaxation must time out, so neither fails on a large
 * maze. */
static inline bool is_failure(run_status status, trial_conditions conditions) {
    return conditions.excuses_limits ? is_fault(status) : !is_finished(status);
}

/* A plan whose count of mazes or times may be 0, as it applies to one solver. */
check_plan plan_for_solver(const check_plan *asked, const bench_solver *solver);

/* random_maze.c: the nearest size that --min-size, --max-size and --square allow, if they allow
 * any. */
maze_size size_within_rules(const check_plan *plan, maze_size wanted);

/* variety.c: refuses rules under which one answer is right for every maze, or there is no maze. */
void check_variety(const check_plan *plan);

/* variety.c: in the solver's own form. The caller frees its solution. */
reading right_answer(const bench_solver *solver, const mb_maze *maze);

/* `check` has its plan and `sanitized`, and is otherwise zeroed. It stops at the first failure, and
 * shrinks it. The bar moves on by 1 in all.  */
void run_check(check_result *check);

/* The limits of one solve. */
solve_limits check_limits(const check_plan *plan, trial_conditions conditions);

/* Runs one trial, and gives its last reading in `end`, which the caller frees. A solver that is not
 * a program solves each maze twice, which exposes state that is kept between solves. Returns false,
 * with the reason in last_error, if the trial could not be run. */
bool try_mazes(const check_plan *plan, trial_conditions conditions, const known_maze *mazes,
               size_t count, reading *end);

/* shrink.c: takes away rows, columns, open tiles and goals for as long as the solver fails in the
 * same way, the maze obeys the rules, and the plan's time for it lasts. The failure then describes
 * a trial of what is left. */
void shrink(check_result *check);

/* A maze, and the rule under which it got its goals. */
typedef struct {
    known_maze known;
    goal_rule goal_rule;
} check_case;

enum {
    MOST_FIXED_CASES = 7
};

typedef struct {
    check_case items[MOST_FIXED_CASES];
    size_t count;
} fixed_cases;

/* fixed.c: mazes that no seed changes, for the faults that random ones may miss. The caller frees
 * each maze. */
fixed_cases make_fixed_cases(const check_plan *plan);

/* cases.c: the mazes that `check` tries: every small one, then fixed, seeded and large ones. All
 * obey the rules. They and their batches follow from the plan alone, and never from a clock.
 *
 * A program costs a process per maze. So it gets no small ones, and the sides of its seeded ones
 * grow as they go on. */

enum {
    BATCH_SIZE = 250
};

/* Mazes for one process. */
typedef struct {
    known_maze mazes[BATCH_SIZE];
    goal_rule goal_rules[BATCH_SIZE]; /* under which each maze got its goals */
    size_t count;
    trial_conditions conditions;
    bool is_first; /* of its kind */
    size_t family; /* of a large maze, which has a batch to itself; below LARGE_FAMILIES */
} case_batch;

/* A grid up to 3x3, with its start, and with one goal, a rule that places goals, or no goal. */
typedef struct {
    uint32_t shape, walls, start, goal;
} small_case;

typedef struct {
    const check_plan *plan;
    case_kind kind;
    size_t given; /* of that kind */
    small_case next_small;
    fixed_cases fixed;
    size_t fixed_given;
    pcg32 rng;
    size_t batches;
    uint32_t drawn; /* of that kind, those that broke a rule included */
} case_source;

case_source start_cases(const check_plan *plan);
void end_cases(case_source *source);

/* Returns false after the last. Seeded mazes are random grids and generated mazes: cyclic,
 * unsolvable, non-square or one row. Every other batch of them has a random order. */
bool next_batch(case_source *source, case_batch *batch);
void batch_free(case_batch *batch);

#endif

/* `mazebench check` uses this search for a maze on which a solver fails. */
#ifndef BENCH_RUNS_CHECK_CHECK_H
#define BENCH_RUNS_CHECK_CHECK_H

#include "bench/measure/rules.h"
#include "bench/measure/trial.h"
#include "bench/support/clock.h"
#include "src/pcg32.h"

#define PROGRESS_INTERVAL_NS (2 * SECOND)

enum {
    DEFAULT_CHECK_SEED = 1,
    ORDINARY_SIDE = 25, /* up to here, a solver must finish within its stack, time and memory */
    LARGE_FAMILIES = 9,
    CHECK_MEMORY_BYTES = 1 << 30 /* stops a runaway solver before the machine runs short */
};

typedef struct {
    const bench_solver *solver;
    maze_rules rules;
    uint64_t seed;
    size_t seeded_mazes;
    int64_t timeout_ns;
    int64_t shrinking_ns; /* for all the shrinking of one failure */
    bool strict;
    bool skips_sanitizers;
} check_plan;

/* The kinds of maze are tried in this order. */
typedef enum {
    CASE_SMALL,
    CASE_FIXED,
    CASE_SEEDED,
    CASE_LARGE,
    CASE_KIND_COUNT
} case_kind;

/* Each maze is tried on these builds of a solver, in this order. */
typedef enum {
    STAGE_SOLVE,
    STAGE_SANITIZED, /* if the solver came as source code */
    STAGE_TRACED     /* if the solver has a solve_traced */
} check_stage;

/* These conditions and the mazes are all that is needed to run a trial again. */
typedef struct {
    case_kind kind;
    check_stage stage;
    const char *order;   /* the order of neighbours, or NULL for the solver's own */
    bool solves_once;    /* each maze is solved once and not twice, to save time */
    bool excuses_limits; /* the maze is so large that only a wrong answer or a crash fails */
    int64_t most_ns;     /* an upper bound on the time-out, or 0 for none */
} trial_conditions;

typedef struct {
    trial_conditions conditions;
    known_maze failing_maze;
    goal_rule goal_rule;    /* the rule under which that maze got its goals */
    maze_size found_on;     /* the size of that maze before it was shrunk */
    reading result;         /* with the moves that the solver gave, if any */
    bool only_after_others; /* the maze passed when tried alone, and so is not shrunk */
} check_failure;

/* A tally counts the large mazes on which a solver met one kind of limit. */
typedef struct {
    size_t mazes;
    uint32_t least_side; /* the least value of a maze's longer side among them */
} limit_tally;

typedef struct {
    check_plan plan;
    bool sanitized;
    size_t tried[CASE_KIND_COUNT]; /* mazes tried, including one that failed */
    size_t declined;               /* large mazes answered with MB_OUT_OF_MEMORY */
    limit_tally overflows, timeouts, out_of_memory;
    size_t left_out;            /* large mazes skipped after a time-out in their family */
    uint32_t largest_side;      /* among the mazes that the solver passed */
    double quickest_process_ns; /* a program's fastest solve of those mazes; 0 for other solvers */
    bool failed;
    check_failure failure;
} check_result;

static inline size_t mazes_tried(const check_result *check) {
    return check->tried[CASE_SMALL] + check->tried[CASE_FIXED] + check->tried[CASE_SEEDED] +
           check->tried[CASE_LARGE];
}

/* Returns on how many mazes the solver overflowed, timed out or ran out of memory. */
static inline size_t mazes_past_limits(const check_result *check) {
    return check->overflows.mazes + check->timeouts.mazes + check->out_of_memory.mazes;
}

static inline uint32_t longest_side(maze_size size) {
    return size.rows > size.cols ? size.rows : size.cols;
}

/* Returns whether a status fails the check. Any recursion overflows at some size, and any
 * relaxation times out, so meeting a limit on a large maze is no failure. */
static inline bool is_failure(run_status status, trial_conditions conditions) {
    return conditions.excuses_limits ? is_fault(status) : !is_finished(status);
}

/* Returns the plan for one solver, with defaults for any count of mazes or time that is 0. */
check_plan plan_for_solver(const check_plan *asked, const bench_solver *solver);

/* Returns the nearest size that --min-size, --max-size and --square allow, if they allow any. See
 * random_maze.c. */
maze_size size_within_rules(const check_plan *plan, maze_size wanted);

/* Throws if the rules allow no maze, or if one answer is right for every maze. See variety.c. */
void check_variety(const check_plan *plan);

/* Returns the right answer in the solver's own form. The caller frees its solution. */
reading right_answer(const bench_solver *solver, const mb_maze *maze);

/* Runs the check until the first failure, and shrinks the maze that failed. `check` must have its
 * plan and `sanitized` set, and be otherwise zeroed. The progress bar advances by 1 in all. */
void run_check(check_result *check);

/* Returns the limits on one solve. */
solve_limits check_limits(const check_plan *plan, trial_conditions conditions);

/* Runs one trial, and gives its last reading in `end`, which the caller frees. A solver that is not
 * a program solves each maze twice, which exposes state that is kept between solves. Returns false,
 * with the reason in last_error, if the trial could not be run. */
bool try_mazes(const check_plan *plan, trial_conditions conditions, const known_maze *mazes,
               size_t count, reading *end);

/* Removes rows, columns, open tiles and goals from the failing maze for as long as the solver fails
 * in the same way, the maze obeys the rules, and the time for shrinking lasts. The failure then
 * describes a trial of the maze that is left. See shrink.c. */
void shrink(check_result *check);

/* A case is a maze and the rule under which it got its goals. */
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

/* Returns mazes that no seed changes, for the faults that random mazes may miss. The caller frees
 * each maze. See fixed.c. */
fixed_cases make_fixed_cases(const check_plan *plan);

/* cases.c makes the mazes that `check` tries: every small maze, and then fixed, seeded and large
 * mazes. All obey the rules. The mazes and their batches depend only on the plan, and never on a
 * clock.
 *
 * A program costs a process per maze. So a program gets no small mazes, and its seeded mazes start
 * small and grow. */

enum {
    BATCH_SIZE = 250
};

/* A batch holds the mazes that one process solves. */
typedef struct {
    known_maze mazes[BATCH_SIZE];
    goal_rule goal_rules[BATCH_SIZE]; /* under which each maze got its goals */
    size_t count;
    trial_conditions conditions;
    bool is_first; /* the first batch of its kind */
    size_t family; /* of a large maze, which has a batch to itself; below LARGE_FAMILIES */
} case_batch;

/* A small case encodes a grid of up to 3x3 and its start. `goal` selects one goal tile, a rule that
 * places goals, or no goal. */
typedef struct {
    uint32_t shape, walls, start, goal;
} small_case;

typedef struct {
    const check_plan *plan;
    case_kind kind;
    size_t given; /* mazes of that kind given out so far */
    small_case next_small;
    fixed_cases fixed;
    size_t fixed_given;
    pcg32 rng;
    size_t batches;
    uint32_t drawn; /* mazes of that kind drawn, including those that broke a rule */
} case_source;

case_source start_cases(const check_plan *plan);
void end_cases(case_source *source);

/* Fills in the next batch, or returns false if there is none. Seeded mazes are random grids and
 * generated mazes, which may be cyclic, unsolvable, non-square or one row high. Every second batch
 * of them gets a random order of neighbours. */
bool next_batch(case_source *source, case_batch *batch);
void batch_free(case_batch *batch);

#endif

/* A trial: one solver solves some mazes in a process of its own, and the harness verifies each
 * answer. Every command runs its solvers this way, so all agree on where a stack ends. */
#ifndef BENCH_MEASURE_TRIAL_H
#define BENCH_MEASURE_TRIAL_H

#include "bench/measure/mazes.h"
#include "bench/measure/metrics.h"
#include "bench/measure/solver.h"
#include "bench/measure/status.h"
#include "bench/measure/worker/host.h"
#include "bench/measure/worker/observer.h"
#include <math.h>

#define UNLIMITED_STACK SIZE_MAX /* which only a program can be given */

/* A solve that is off the processor for more than this share of its time is disturbed. */
#define LOST_SHARE 0.05

/* 0 is no limit. */
typedef struct {
    size_t stack_bytes; /* 0: ample for the mazes or, for a program, the user's own */
    size_t memory_bytes;
    int64_t timeout_ns; /* for one solve */
    uint64_t steps;     /* for one solve, in PASS_COUNT */
} solve_limits;

/* Accidents of place that change a solver's speed. A sweep varies them on purpose. */
typedef struct {
    build_id build;
    bool pinned;
    int cpu;
    size_t stack_offset; /* bytes added at the top of the stack */
    size_t maze_offset;  /* bytes left unused before the mazes */
    size_t heap_offset;  /* bytes left unused between the mazes and the solver's heap */
} placement;

/* Memory to map in before a timed solve that has no warm-up. If the solve needs more, it counts as
 * disturbed, and so is taken again. */
typedef struct {
    size_t stack_bytes, heap_bytes;
} memory_need;

typedef struct trial {
    pass_kind pass;
    const bench_solver *solver;
    const char *order; /* NULL: the solver's own */
    solve_limits limits;
    placement place;
    const known_maze *mazes;
    size_t maze_count;
    size_t warm_up_count; /* this many, at the end, are solved once and give no reading */
    bool warm_ups_first;  /* before the others are, not after */
    size_t repeats;       /* times through the others after the first */
    memory_need touch_first;
    bool shares_worker; /* with the trials that follow, until dismiss_worker */
    bool show_output;
    bool keeps_output; /* a program's readings come with all of its standard output */
    bool keeps_paths;  /* readings come with their moves, and with excerpts of a program's text */
    observer watcher;  /* for PASS_COUNT */
    worker_host *host; /* NULL: the usual one */
} trial;

/* What one solve gave. A reading owns its moves and a program's text, and reading_free frees them.
 * It has neither unless the trial asked to keep them. */
typedef struct reading {
    run_status status;
    const char *why;      /* the interned cause of a failure, or NULL if the status says it all */
    char *last_words;     /* the last lines of a program's standard error, or NULL */
    char *last_output;    /* the last lines of its standard output, or NULL */
    char *filtered_input; /* the first lines that --input-filter printed, or NULL */
    size_t maze;          /* the index of the maze in the trial */
    size_t repeat;        /* 0 for the first time through */
    mb_solution solution;
    bool is_stated;       /* it gave a number or a yes, and so the path is empty */
    size_t stated_number; /* as the solver's `answer` means it */
    metrics metrics;
    char *output;               /* with keeps_output, of a program that finished; or NULL */
    double prepare_stack_bytes; /* in PASS_COLD; the metrics are of the solve alone */
    size_t most_calls;          /* in progress at once, in a build that counts them */
    bool outgrew_stack;  /* a program overflowed the stack given, and not a limit of its own */
    bool may_hide_death; /* it finished, but a process that it started may have died unseen */
    run_status counting_status; /* of measure_maze's counting pass; STATUS_SKIPPED without one */
    bool declined;              /* the solver itself answered MB_OUT_OF_MEMORY */
    bool disturbed;             /* it lost the processor for part of its time */
    bool paused;                /* the command was stopped meanwhile */
    bool replaced;              /* by a retake. run_trial verifies such a reading, and drops it */
} reading;

enum {
    MOST_RETAKES = 3 /* of a timed solve that lost the processor */
};

/* Runs a trial and verifies its answers. A solver's failure is a result, so this throws only if the
 * trial cannot be run or is interrupted. A solve that times out beside other jobs is run again
 * alone. If the command was paused, as by Ctrl-Z, a time-out or a cold solve is also run again. */
reading_list run_trial(const trial *plan);

/* This is run_trial for a caller that can go on without the trial. Returns false if the trial could
 * not be run, with the reason in last_error and no readings. An interrupt is still thrown. */
bool try_trial(const trial *plan, reading_list *readings);

void readings_free(reading_list *readings);

/* Frees a reading's moves and text. Its status, cause and metrics remain. */
void reading_free(reading *taken);

/* Returns the last reading, and frees the rest of the list. */
reading take_last_reading(reading_list *readings);

static inline bool has_verified_moves(const reading *answer) {
    return answer->status == STATUS_OK && !answer->is_stated;
}

static inline reading *last_reading(const reading_list *readings) {
    return &readings->items[readings->count - 1];
}

/* By the solve or by a plug-in's `prepare`, whichever went deeper. */
static inline double stack_needed(const reading *cold) {
    return fmax(cold->metrics.stack_bytes, cold->prepare_stack_bytes);
}

/* run_trial for its last reading alone. */
reading run_once(const trial *plan);

/* Whether a retake should stand for the disturbed solve that it repeats. */
static inline bool is_better_take(const reading *again, const reading *first) {
    return !again->disturbed || again->metrics.time_ns < first->metrics.time_ns;
}

/* For a solve that had a process to itself: solves it cold again for as long as it loses the
 * processor, and keeps the best times. A worker retakes its warm solves itself, while it is warm.
 */
void retake_alone(const trial *plan, reading *best);

/* For one solve, where the user gives none. A solver that does not warm up must also start, and
 * read the maze, and may be interpreted. */
int64_t usual_timeout_ns(const solver_info *solver, maze_size size);

/* worker/worker_trial.c: the harness's half of a trial of a built-in solver or a plug-in. */
trial_runner run_in_worker;

/* A reading with a status and nothing measured. */
reading empty_reading(run_status status, size_t maze, size_t repeat);

#endif

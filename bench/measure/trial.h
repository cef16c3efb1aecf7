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

#define UNLIMITED_STACK SIZE_MAX /* Only a program can be given this. */

/* A solve that is off the processor for more than this share of its time is disturbed. */
#define LOST_SHARE 0.05

/* The limits on a solve. A value of 0 means no limit, except for the stack. */
typedef struct {
    size_t stack_bytes; /* 0 gives an ample stack, and leaves a program the user's ulimit -s */
    size_t memory_bytes;
    int64_t timeout_ns; /* for one solve */
    uint64_t steps;     /* for one solve, in PASS_COUNT */
} solve_limits;

/* Where a solver's code and data lie, and which processor runs it. Each of these changes a solver's
 * speed by chance, so a sweep varies them on purpose. */
typedef struct {
    build_id build;
    bool pinned;
    int cpu;
    size_t stack_offset;   /* bytes added at the top of the stack */
    size_t maze_offset;    /* bytes left unused before the mazes */
    size_t heap_offset;    /* bytes left unused between the mazes and the solver's heap */
    size_t library_shifts; /* how far a plug-in is moved from its usual address */
} placement;

/* This much memory is mapped in before a timed trial begins. A solve that touches other pages for
 * the first time is taken again. */
typedef struct {
    size_t stack_bytes, heap_bytes;
} memory_need;

typedef struct trial {
    pass_kind pass;
    const bench_solver *solver;
    const char *order; /* the order of neighbours, or NULL for the solver's own */
    solve_limits limits;
    placement place;
    bool shares_tiles; /* the mazes have the same `tiles`, in which no goal is marked */
    const known_maze *mazes;
    size_t maze_count;
    size_t warm_up_count; /* the last so many mazes are solved first, and give no reading */
    size_t repeats;       /* how often the other mazes are solved again */
    memory_need touch_first;
    bool calibrates; /* the worker also times the calibration loop */
    bool show_output;
    bool keeps_output;  /* a program's readings come with all of its standard output */
    bool keeps_answers; /* readings come with their moves, and with excerpts of a program's text */
    observer watcher;   /* for PASS_COUNT */
    worker_host *host;  /* NULL for the usual host */
} trial;

/* What one solve gave. A reading owns its moves and a program's text, and reading_free frees them.
 * It has neither unless the trial asked to keep them. */
typedef struct reading {
    run_status status;
    const char *why;        /* the interned cause of a failure, or NULL if the status says it all */
    char *last_error_lines; /* the last lines of a program's standard error, or NULL */
    char *last_output;      /* the last lines of its standard output, or NULL */
    char *filtered_input;   /* the first lines that --input-filter printed, or NULL */
    size_t maze;            /* the index of the maze in the trial */
    size_t repeat;          /* 0 for the first time through */
    mb_solution solution;
    bool is_stated;       /* the solver gave a number or a yes, so the path is empty */
    size_t stated_number; /* a length, an area or a count, as --answer says */
    metrics metrics;
    char *output;               /* all that a finished program printed, with keeps_output */
    double prepare_stack_bytes; /* in PASS_COLD; the metrics are of the solve alone */
    size_t most_calls;          /* the deepest nesting of calls, in a build that counts them */
    bool outgrew_stack;  /* a program overflowed the stack given, and not a limit of its own */
    bool may_hide_death; /* a process that the program started may have died unseen */
    run_status counting_status; /* of measure_maze's counting pass; STATUS_SKIPPED without one */
    bool declined;              /* the solver itself answered MB_OUT_OF_MEMORY */
    bool disturbed;             /* the solve lost the processor for part of its time */
    bool paused;                /* the command was paused during the solve, as by Ctrl-Z */
    bool replaced;              /* a retake replaces it, so run_trial verifies and drops it */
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

/* Returns the stack used by the solve or by a plug-in's `prepare`, whichever went deeper. */
static inline double stack_needed(const reading *cold) {
    return fmax(cold->metrics.stack_bytes, cold->prepare_stack_bytes);
}

/* Runs a trial, and returns only its last reading. */
reading run_once(const trial *plan);

/* Returns whether a retake should replace the disturbed solve that it repeats. */
static inline bool is_better_take(const reading *again, const reading *first) {
    return !again->disturbed || again->metrics.time_ns < first->metrics.time_ns;
}

/* Repeats a disturbed solve cold, until a retake is undisturbed or none is left, and keeps the best
 * times. This is for a solve that had a process to itself. A worker retakes its warm solves itself,
 * while it is still warm. */
void retake_alone(const trial *plan, reading *best);

/* If the trial's mazes share their tiles, sets the goals of one maze to MB_GOAL or back to MB_OPEN.
 */
void mark_shared_goals(const trial *plan, size_t maze, uint8_t kind);

/* Returns the time-out for one solve when the user gives none. A program gets longer, because it
 * must also start and read the maze, and may be interpreted. */
int64_t usual_timeout_ns(const solver_info *solver, maze_size size);

/* This is the harness's half of a trial of a built-in solver or a plug-in, and is defined in
 * worker/worker_trial.c. */
trial_runner run_in_worker;

/* Returns a reading that has a status and no measurements. */
reading empty_reading(run_status status, size_t maze, size_t repeat);

#endif

/* The parts of the worker's half of a trial. worker.c sets the trial up, and goes through the
 * mazes. */
#ifndef BENCH_MEASURE_WORKER_WORKER_H
#define BENCH_MEASURE_WORKER_WORKER_H

#include "bench/measure/worker/mailbox.h"
#include "bench/measure/worker/wrapper.h"

/* Carries out TASK_TRIAL in a worker. `block` is a mailbox. */
void work_on_trial(void *block);

/* maze_copy.c: a worker's own copy of a maze. Textbook solvers mark the tiles that they visit in
 * the maze itself, so the copy is made clean again before every solve, for all solvers alike. */
typedef struct {
    mb_maze maze;
    const uint8_t *clean_tiles; /* The clean tiles and goals are in the mailbox. */
    const mb_tile *clean_goals;
    bool shares_tiles; /* The tiles belong to the copy of an earlier maze. */
} maze_copy;

#define NO_ROOM_FOR_COPY "out of memory for the solver's copy of the maze"

/* Makes room for a maze of the mailbox; restore_maze fills it. `previous` is the copy of the maze
 * before it, or NULL. Mazes that share their tiles in the mailbox share them here too. */
maze_copy copy_maze(mailbox *mail, size_t index, const maze_copy *previous);

/* Restores the copy from the mailbox. With `drops_pages`, the mailbox's pages do not stay resident,
 * so they add nothing to peak memory. */
void restore_maze(const maze_copy *copy, bool drops_pages);

/* Returns whether the solver has left the tiles of its copy unchanged. */
bool is_clean(const maze_copy *copy);

/* passes.c: one solve in a worker, with the instruments of its pass. */
typedef struct {
    const trial_request *request;
    trial_progress *progress;
    pass_kind pass; /* of this solve */
    const mb_solver *solver;
    wrapper_code wrapper, watched; /* a wrapper's plain and watched builds; zeroed for none */
    const guarded_stack *stack;
} solve_setting;

/* Fills in the status and the metrics of `result`, and `path`, which the caller frees. */
void solve_in_pass(const solve_setting *setting, const maze_copy *copy, const mb_problem *problem,
                   mb_path *path, worker_reading *result);

/* heap.c: counting the heap, by replacing malloc in the whole program, including plug-ins and C++'s
 * new. A sanitizer replaces malloc itself, so nothing is counted under one. */
typedef struct {
    _Atomic int64_t bytes, peak_bytes, allocations; /* a solver may have threads */
    /* If set, it is called before any memory goes back to the system. */
    void (*before_release)(void *context);
    void *context;
    void (*before_free)(const void *block); /* If set, it is told of every block that is freed. */
} heap_count;

/* Counts into `count` from now on; NULL stops. */
void heap_count_into(heap_count *count);

/* Sets `failed` whenever an allocation fails, so that a crash that follows can be explained. */
void heap_report_failures(volatile bool *failed);

/* calls.c: returns the most calls in progress since this was last called, in a plug-in that was
 * built with -finstrument-functions. The function by which the plug-in was entered does not count.
 */
size_t take_most_calls(void);

/* Starts the count again, as if the function that is running had just entered the plug-in. */
void restart_call_count(void);

#endif

/* `mazebench solve` uses these functions to solve one maze with each of its solvers. */
#ifndef BENCH_RUNS_SOLVE_SOLVE_H
#define BENCH_RUNS_SOLVE_SOLVE_H

#include "bench/measure/measure.h"
#include "bench/results/recording.h"

/* search.c runs one search. These options say what it measures besides the answer. */
typedef struct {
    bool counters;
    bool tiles; /* `entries` and `distances` */
} search_options;

/* Runs one search on `known`, which becomes the plan's maze. With counters, its shortest length is
 * filled in if it is SHORTEST_UNCHECKED. What the search holds is kept until mazebench exits. */
search run_search(const trial *plan, known_maze *known, search_options options);

/* Searches once more, to fill in `reel`. */
void film_search(search *done, const film_plan *plan);

/* Returns the stack that a user's program would get: ulimit -s, or 1 GiB if that is unlimited. */
size_t usual_stack_bytes(void);

/* events.c records the events of a search, for a replay or a trace. */

/* Returns whether a search with this status has events worth showing. A search that was stopped for
 * time or memory has none, because the step at which it was stopped is unknown. */
bool can_record(run_status status);

/* Searches once more, to fill in `events` with up to `most_steps` steps. After an overflow, call
 * find_overflow_depth first. */
void record_search(search *done, size_t most_steps);

/* Runs the traced code under the plan's limits, and returns up to `most_steps` of its steps. The
 * recording points into a shared block, which is kept until mazebench exits. */
recording log_steps(trial plan, size_t most_steps, run_status *status);

/* Returns the plan with a stack that holds the traced code's larger frames. */
trial with_room_for_tracing(trial plan, size_t plain_stack_bytes);

/* overflow_depth.c: Fills in `cost.deepest_level` if it can be known. Call this after an overflow,
 * and after measure_stack_need. */
void find_overflow_depth(search *done);

/* depth_cost.c measures how many bytes each level of depth costs a solver, on corridors. */

/* Fills in `cost.frame_bytes` if the solver's call stack grows with its depth. */
void measure_frames(search *done);

/* Fills in `cost.entry_bytes` if the solver's other memory grows with its depth. */
void measure_entries(search *done);

/* Fills in `needed_stack_bytes` by solving again with a plug-in on an ample stack. Call this after
 * an overflow, and after measure_frames. */
void measure_stack_need(search *done);

typedef enum {
    PRINT_VERDICT,
    PRINT_MARKS,
    PRINT_DISTANCES,
    PRINT_TRACE
} print_kind;

typedef enum {
    OUTPUT_NONE,
    OUTPUT_PNG,
    OUTPUT_SVG,
    OUTPUT_GIF,
    OUTPUT_HTML
} output_kind;

typedef struct {
    solver_list solvers;
    const char *order;
    solve_limits limits;
    maze_rules rules;
    const char *rule_words; /* the options that gave the rules, each after a space */
    bool chose_stack;       /* with --stack */
    const char *maze_name;  /* for a title */
    const char *scenario;   /* NULL unless given */
    print_kind print;
    output_kind output;
    const char *output_path;
    bool json, answer_only;
    bool counts_pixels; /* the maze is an image with many pixels per tile, read pixel by pixel */
} solve_request;

/* Runs one solver's search, and measures all that the request will show of it. */
search search_as_asked(const solve_request *request, const bench_solver *solver, known_maze *known);

#endif

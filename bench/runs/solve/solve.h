/* Solving one maze with each of some solvers. */
#ifndef BENCH_RUNS_SOLVE_SOLVE_H
#define BENCH_RUNS_SOLVE_SOLVE_H

#include "bench/measure/measure.h"
#include "bench/results/recording.h"

/* search.c */
typedef struct {
    bool counters;
    bool tiles; /* `entries` and `distances` */
} search_wishes;

/* What it holds lasts until the program ends. */
search run_search(const trial *plan, search_wishes wishes);

/* Searches once more, to fill in `reel`. */
void film_search(search *done, const film_plan *plan);

/* The stack of a program of the user's: ulimit -s, or 1 GiB where that is unlimited. */
size_t usual_stack_bytes(void);

/* events.c: recording the events of a search, for a replay or a trace. */

/* Whether a search that ended so has events worth showing. One that was stopped for its time or its
 * memory has none, as nothing says at which step that was. */
bool can_record(run_status status);

/* Searches once more, to fill in `events` with up to `most_steps` steps, and `cost.deepest_level`
 * after an overflow. */
void record_search(search *done, size_t most_steps);

/* depth_cost.c: what each level of depth costs a solver in bytes, measured on corridors. */

/* Fills in `cost.frame_bytes` if the solver's call stack grows with its depth. */
void measure_frames(search *done);

/* Fills in `cost.entry_bytes` if its other memory does. */
void measure_entries(search *done);

/* After an overflow and measure_frames: solves again on an ample stack, for needed_stack_bytes. */
void measure_need(search *done);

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
    bool chose_stack;      /* with --stack */
    const char *maze_name; /* for a title */
    const char *scenario;  /* NULL unless given */
    print_kind print;
    output_kind output;
    const char *output_path;
    bool json, answer_only;
    bool counts_pixels; /* the maze is an image with many pixels per tile, read pixel by pixel */
} solve_request;

/* One solver's search, with all that the request will show of it. */
search search_as_asked(const solve_request *request, const bench_solver *solver,
                       const known_maze *known);

#endif

/* Solving one maze with each of some solvers. */
#ifndef BENCH_RUNS_SOLVE_SOLVE_H
#define BENCH_RUNS_SOLVE_SOLVE_H

#include "bench/measure/lineup.h"
#include "bench/runs/solve/search.h"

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
    lineup solvers;
    const char *order;
    solve_limits limits;
    bool chose_stack;      /* with --stack */
    const char *maze_name; /* for a title */
    const char *scenario;  /* NULL unless given */
    print_kind print;
    output_kind output;
    const char *output_path;
    bool json, answer_only;
} solve_request;

/* One search for each solver of the request, as far as they have run. */
typedef struct {
    search items[MAX_SOLVERS];
    size_t count;
} search_list;

/* Finds the answer that the solvers are held to. */
bool prepare_solve(const solve_request *request, known_maze *known, mb_error *error);

/* Adds the next solver's search, with all that the request will show of it. */
bool solve_next(const solve_request *request, const known_maze *known, search_list *searches,
                mb_error *error);

void search_list_free(search_list *searches);

#endif

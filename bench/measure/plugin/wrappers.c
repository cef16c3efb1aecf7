/* Seeing how a wrapped solver searches, and offering a wrapper for a file that has none. */
#include "bench/measure/plugin/plugin.h"

#include "bench/measure/trial.h"
#include "bench/measure/worker/shared.h"

#include <stdio.h>
#include <string.h>

/* The maze has branches and cycles, which tell a stack from a queue. It is square and walled, with
 * its ends in the inner corners, because nearly all code can take such a maze. */
#define SAMPLE_FAMILY "backtracker:loops=0.3"

enum {
    SAMPLE_SEED = 1,
    MOST_SAMPLE_STEPS = 20000,
    LEAST_SAMPLE_STEPS = 12 /* a shorter search shows too little */
};

static search_style style_of(const step_log *log) {
    if (log->findings.recurses)
        return SEARCH_BY_RECURSION;
    if (log->count < LEAST_SAMPLE_STEPS)
        return SEARCH_UNSEEN;
    return log->findings.depth_is_unknown ? SEARCH_WITHOUT_DEPTH : SEARCH_BY_STACK;
}

/* Returns false if the solver declines a maze of this side. */
static bool watch_sample(bench_solver *solver, uint32_t side) {
    maze_size size = {.rows = side, .cols = side};
    known_maze maze = generate_known(SAMPLE_FAMILY, size, SAMPLE_SEED);
    shared_block block = shared_create(sizeof(step_log) + MOST_SAMPLE_STEPS * sizeof(logged_step));
    step_log *log = block.bytes;
    log->capacity = MOST_SAMPLE_STEPS;
    bench_solver unverified = *solver;
    unverified.info.unverified = true;
    unverified.info.label = solver->info.name;
    const trial plan = {
        .pass = PASS_COUNT,
        .solver = &unverified,
        .limits = {.timeout_ns = default_timeout_ns(size), .steps = MOST_SAMPLE_STEPS},
        .mazes = &maze,
        .maze_count = 1,
        .watcher = {.kind = OBSERVE_STEPS, .block_id = block.id}};
    bool is_declined = run_once(&plan).declined;
    solver->style = style_of(log);
    shared_free(&block);
    mb_maze_free(&maze.maze);
    return !is_declined;
}

void find_search_style(bench_solver *solver) {
    static const uint32_t sides[] = {21, 15, 9, 7, 5};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (watch_sample(solver, sides[i]))
            break;
    if (solver->style == SEARCH_BY_RECURSION)
        solver->info.flags |= MB_RECURSIVE;
}

void print_wrapper_template(const char *file) {
    fprintf(stderr,
            "%s is not a plug-in yet. Leave it as it is, and save this beside it as wrapper%s,\n"
            "with your own names for n, maze and dfs:\n"
            "\n"
            "    #include \"%s\"\n"
            "    #include <mazebench/wrap.h>\n"
            "\n"
            "    MB_WRAP(mine) {          /* runs for every solve */\n"
            "        int found;\n"
            "        n = mb.rows;         /* also mb.cols, mb.start.row, mb.goal.col and so on */\n"
            "        MB_FILL(maze, 0, 1); /* the values for open and wall */\n"
            "        MB_WATCH(maze);      /* where the search marks tiles; optional */\n"
            "        MB_RUN(found = dfs(mb.start.row, mb.start.col));\n"
            "        return found;        /* read as --answer says; or MB_PATH(points, count) */\n"
            "    }\n"
            "\n"
            "Then give the wrapper to --plugin.\n",
            file, strrchr(file, '.'), basename(file));
}

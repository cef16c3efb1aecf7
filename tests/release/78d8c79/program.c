/* A program that calls every function of the released library, and prints what each struct holds.
 * It is compiled against the kept headers; program.txt is what the release printed. */
#include <inttypes.h>
#include <mazebench/generate.h>
#include <mazebench/io.h>
#include <mazebench/solve.h>
#include <mazebench/stats.h>
#include <stdlib.h>
#include <string.h>

static void require(mb_status status) {
    if (status != MB_OK)
        exit(1);
}

static void count_entry(void *context, mb_tile from, mb_tile tile) {
    *(uint64_t *)context += from + tile;
}

static void show_generation(mb_maze *maze) {
    mb_family family;
    require(mb_family_parse("growing-tree:newest=1:loops=.25:braid=.5", &family, NULL));
    printf("%s %s %g %g %g %d\n", family.name, family.generator->parameter, family.parameter,
           family.braid, family.loops, family.seeded);
    const mb_generator *third = mb_generator_at(2);
    printf("%s %d %d %d\n", third->name, third->takes_cycles, third->perfect, third->seeded);
    require(mb_generate(family.name, 7, 13, 5, NULL, maze, NULL));
    require(mb_maze_write(stdout, maze, MB_FORMAT_TEXT, NULL));
    mb_stats stats;
    require(mb_maze_stats(maze, &stats, NULL));
    printf("%" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", stats.open_tiles,
           stats.components, stats.cycles, stats.dead_ends, stats.junctions);
}

static void show_search(const mb_solver *solver, const mb_maze *maze) {
    uint64_t entries = 0;
    mb_trace trace = {.on_enter = count_entry, .context = &entries};
    mb_solution solution;
    int64_t shortest;
    require(mb_solve(solver, maze, NULL, &trace, &solution, NULL));
    require(mb_shortest_length(maze, &shortest, NULL));
    require(mb_verify(maze, &solution, shortest, solver->flags & MB_SHORTEST, NULL));
    printf("%s %s %u %s %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", solver->name, solver->order,
           solver->flags, solution.path.moves, trace.steps, trace.max_depth, entries);
    mb_solution_free(&solution);
}

static void show_editing(void) {
    mb_maze maze, copy;
    require(mb_maze_create(2, 3, &maze, NULL));
    memset(&maze.tiles[mb_tile_at(&maze, 1, 0)], MB_OPEN, 3);
    require(mb_maze_set_start(&maze, 1, 0, NULL));
    require(mb_maze_add_goal(&maze, 1, 2, NULL));
    require(mb_maze_copy(&maze, &copy, NULL));
    require(mb_maze_set_goals(&copy, MB_GOALS_BORDER, NULL));
    printf("%u %u %u %u %zu %zu\n", copy.rows, copy.cols, copy.stride, copy.start, maze.goal_count,
           copy.goal_count);
    mb_maze_free(&maze);
    mb_maze_free(&copy);
}

/* The options and the notes end where their blocks do, so a sanitizer sees any field added. */
static void show_reading(void) {
    char text[] = "1 1 0\n0 1 1\n";
    mb_read_options *options = malloc(sizeof *options);
    mb_read_notes *notes = malloc(sizeof *notes);
    FILE *stream = fmemopen(text, strlen(text), "r");
    if (!options || !notes || !stream)
        exit(1);
    *options = (mb_read_options){.wall = "0", .start = "0,0", .goal = "last-row"};
    mb_maze maze;
    require(mb_maze_read(stream, options, &maze, notes, NULL));
    require(mb_maze_write(stdout, &maze, MB_FORMAT_MATRIX, NULL));
    printf("%d %d %d\n", notes->how[0] != 0, notes->warning[0] != 0, notes->zero_may_be_wall);
    mb_maze_free(&maze);
    mb_error error;
    mb_status status = mb_maze_parse("S..\n.?G\n", 8, NULL, &maze, NULL, &error);
    printf("%d %zu %zu\n", status, error.line, error.column);
    fclose(stream);
    free(options);
    free(notes);
}

int main(void) {
    mb_maze maze;
    show_generation(&maze);
    for (size_t i = 0; i < 7; i++)
        show_search(mb_solver_at(i), &maze);
    show_search(mb_solver_find("relax"), &maze);
    mb_maze_free(&maze);
    show_editing();
    show_reading();
    return 0;
}

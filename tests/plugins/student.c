/* A recursive search with one of a student's mistakes, which -D picks. Tests pass it as source. */
#include <assert.h>
#include <mazebench/solver.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int is_goal(const mb_maze *maze, mb_tile tile) {
#if defined LEAVES_BY_LAST_ROW
    return mb_row_of(maze, tile) == maze->rows - 1;
#elif defined LAST_GOAL_ONLY /* wrong only if it starts on one goal, and there is another */
    if (maze->tiles[maze->start] == MB_GOAL)
        return tile == maze->goals[maze->goal_count - 1];
#endif
    return maze->tiles[tile] == MB_GOAL;
}

static int visit(const mb_problem *problem, char *seen, mb_tile tile, mb_path *path) {
    if (problem->maze.tiles[tile] == MB_WALL || seen[tile])
        return 0;
    if (is_goal(&problem->maze, tile))
        return 1;
    seen[tile] = 1;
    for (int direction = 0; direction < 4; direction++) {
#ifdef NEVER_LEFT
        if (problem->order[direction] == 'L')
            continue;
#endif
        path->moves[path->length++] = problem->order[direction];
        if (visit(problem, seen, tile + problem->offset[direction], path))
            return 1;
        path->length--;
    }
    return 0;
}

#ifdef RECURSES_ON_LARGE
static int descend(uint32_t levels) {
    volatile char frame[RECURSES_ON_LARGE];
    frame[levels] = 0; /* With a constant index, clang would shrink the array to one byte. */
    return levels == 0 ? 0 : descend(levels - 1) + frame[levels];
}
#endif

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    size_t size = mb_grid_size(&problem->maze);
    static char seen[1 << 16];
    static volatile int sink;
    static int corners[2][2];
#ifdef NEVER_CLEARS
    size = 0;
#endif
    memset(seen, 0, size);
#ifdef READS_PAST_THE_END
    sink = problem->maze.tiles[size]; /* READS_PAST_THE_END here */
#endif
#ifdef INDEXES_PAST_A_ROW
    sink = corners[0][problem->maze.cols]; /* INDEXES_PAST_A_ROW here */
#endif
#ifdef ASSERTS
    assert(problem->maze.rows < 2); /* ASSERTS here */
#endif
#ifdef KEEPS_FIRST_WIDTH
    if (!sink)
        sink = (int)problem->maze.cols;
    if (sink != (int)problem->maze.cols)
        return MB_NO_PATH;
#endif
#ifdef COUNTS_OPEN_TILES /* which is the start's area only where there is one region */
    for (size_t tile = 0; tile < size; tile++)
        path->length += problem->maze.tiles[tile] != MB_WALL;
    return MB_FOUND;
#endif
#ifdef ON_LARGE
    if (problem->maze.cols > 50)
        return ON_LARGE;
#endif
#ifdef RECURSES_ON_LARGE /* with this many bytes in each frame */
    if (problem->maze.cols > 50)
        sink = descend(problem->maze.cols);
#endif
#ifdef OVERRUNS_ON_LARGE /* and waits for ever for what it reads there to change */
    static volatile int widths[50];
    while (problem->maze.cols > 50)
        sink = widths[problem->maze.cols]; /* OVERRUNS_ON_LARGE here */
#endif
#ifdef SLOW
    FILE *log = fopen("solves.log", "a");
    fputc('.', log);
    fclose(log);
    usleep(SLOW);
    if (problem->maze.cols > 1)
        return MB_NO_PATH;
#endif
    path->moves = (char *)malloc(mb_grid_size(&problem->maze));
    return visit(problem, seen, problem->maze.start, path) ? MB_FOUND : MB_NO_PATH;
}

int main(void) {
    return puts("a student's own main");
}

const mb_solver mb_plugin = {MB_SOLVER_INTERFACE, "student", MB_RECURSIVE, solve};

/* A breadth-first search with costs of a known size added, for the gates. It is one file, so that
 * `--plugin` can build it, with any of these in --cflags:
 *
 *   -DNOPS=N      N more instructions per solve
 *   -DLINES=N     reads N cache lines that it has not read for a long time
 *   -DPERCENT=N   waits until N% more than its own time has passed
 *   -DONE_IN=N    with PERCENT: only on about one maze in N
 *   -DSIDE=N      with PERCENT: only on mazes of N rows */
#include <mazebench/solver.h>
#include <stdlib.h>
#include <time.h>

#ifndef NOPS
#define NOPS 0
#endif
#ifndef LINES
#define LINES 0
#endif
#ifndef ONE_IN
#define ONE_IN 1
#endif
#ifndef SIDE
#define SIDE 0
#endif
#define QUOTED(text) #text
#define REPEATED_NOP(count) ".rept " QUOTED(count) "\nnop\n.endr"

enum {
    LINE_BYTES = 64,
    AT_START = 5 /* the other marks are 1 + the direction that led to a tile */
};

static volatile char far_memory[LINES * LINE_BYTES + 1];

/* The costs are kept out of the search, and the count of lines is read at run time. So a compiler
 * makes the same code of every variant, but for the nops, and only the known costs differ. */
static volatile int line_count = LINES;

static __attribute__((noinline)) void run_nops(void) {
    __asm__ volatile(REPEATED_NOP(NOPS));
}

static __attribute__((noinline)) void read_lines(void) {
    int sum = 0;
    for (int line = line_count; line > 0; line--)
        sum += far_memory[(line - 1) * LINE_BYTES];
    __asm__ volatile("" : : "r"(sum)); /* Valgrind drops a read whose value is never used */
}

static mb_outcome retrace(const mb_problem *problem, const uint8_t *marks, mb_tile goal,
                          mb_path *path) {
    size_t length = 0;
    for (mb_tile tile = goal; marks[tile] != AT_START; tile -= problem->offset[marks[tile] - 1])
        length++;
    *path = (mb_path){.moves = malloc(length + 1), .length = length};
    if (!path->moves)
        return MB_OUT_OF_MEMORY;
    for (mb_tile tile = goal; length > 0; tile -= problem->offset[marks[tile] - 1])
        path->moves[--length] = problem->order[marks[tile] - 1];
    return MB_FOUND;
}

static mb_outcome search(const mb_problem *problem, uint8_t *marks, mb_tile *queue, mb_path *path) {
    size_t count = 0;
    queue[count++] = problem->maze.start;
    marks[problem->maze.start] = AT_START;
    for (size_t i = 0; i < count; i++) {
        if (problem->maze.tiles[queue[i]] == MB_GOAL)
            return retrace(problem, marks, queue[i], path);
        for (uint8_t direction = 0; direction < 4; direction++) {
            mb_tile next = queue[i] + problem->offset[direction];
            if (problem->maze.tiles[next] != MB_WALL && !marks[next]) {
                marks[next] = direction + 1;
                queue[count++] = next;
            }
        }
    }
    return MB_NO_PATH;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    run_nops();
    read_lines();
    uint8_t *marks = calloc(mb_grid_size(&problem->maze), 1);
    mb_tile *queue = malloc(mb_grid_size(&problem->maze) * sizeof *queue);
    mb_outcome outcome = marks && queue ? search(problem, marks, queue, path) : MB_OUT_OF_MEMORY;
    free(marks);
    free(queue);
    return outcome;
}

#ifdef PERCENT
/* Read at run time, so that every share compiles to the same search. */
static volatile int percent = 100 + PERCENT;

static int64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

/* By a hash of the middle row. */
static int is_slowed(const mb_maze *maze) {
    uint32_t hash = 0;
    for (uint32_t col = 0; ONE_IN > 1 && col < maze->cols; col++)
        hash = (hash + maze->tiles[mb_tile_at(maze, maze->rows / 2, col)] + 1) * 2654435761U;
    return (hash >> 16) % ONE_IN == 0 && (SIDE == 0 || maze->rows == SIDE);
}

static mb_outcome solve_slowly(const mb_problem *problem, mb_path *path) {
    int64_t start = now_ns();
    mb_outcome outcome = solve(problem, path);
    int64_t end = start + (now_ns() - start) * (is_slowed(&problem->maze) ? percent : 100) / 100;
    while (now_ns() < end)
        continue;
    return outcome;
}

const mb_solver mb_plugin = {MB_SOLVER_INTERFACE, "gated", MB_SHORTEST, solve_slowly};
#else
const mb_solver mb_plugin = {MB_SOLVER_INTERFACE, "gated", MB_SHORTEST, solve};
#endif

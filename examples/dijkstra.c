/* A plug-in that finds a shortest path by Dijkstra's method, and reports its steps.
 *
 * Every move costs 1 here, so the first route to reach a tile is its best, and the heap orders
 * tiles just as the queue of breadth-first search would. The race shows what the heap costs. */
#include <mazebench/solver.h>
#include <stdlib.h>

typedef struct {
    uint64_t *keys; /* distance << 32 | tile, from index 1 */
    size_t count;
} heap;

static void push(heap *queue, uint64_t key) {
    size_t at = ++queue->count;
    for (; at > 1 && key < queue->keys[at / 2]; at /= 2)
        queue->keys[at] = queue->keys[at / 2];
    queue->keys[at] = key;
}

static uint64_t pop(heap *queue) {
    uint64_t *keys = queue->keys, least = keys[1], moved = keys[queue->count--];
    size_t at = 1;
    while (2 * at <= queue->count) {
        size_t child = 2 * at + (2 * at < queue->count && keys[2 * at + 1] < keys[2 * at]);
        if (moved <= keys[child])
            break;
        keys[at] = keys[child];
        at = child;
    }
    keys[at] = moved;
    return least;
}

static mb_outcome write_path(const mb_maze *maze, const char *arrival, mb_tile tile, size_t length,
                             mb_path *path) {
    *path = (mb_path){malloc(length + 1), length};
    for (; path->moves && length > 0; tile -= mb_offset(maze, arrival[tile]))
        path->moves[--length] = arrival[tile];
    return path->moves ? MB_FOUND : MB_OUT_OF_MEMORY;
}

/* arrival[tile] is the move that led there, or 0 if none has. */
static mb_outcome search(const mb_problem *problem, heap *queue, char *arrival, mb_path *path) {
    const mb_maze *maze = &problem->maze;
    arrival[maze->start] = 'S';
    push(queue, maze->start);
    mb_trace_enter(problem, maze->start, maze->start);
    while (queue->count > 0) {
        uint64_t key = pop(queue), distance = key >> 32;
        mb_tile tile = (mb_tile)key;
        mb_trace_leave(problem);
        if (maze->tiles[tile] == MB_GOAL)
            return write_path(maze, arrival, tile, distance, path);
        for (int direction = 0; direction < 4; direction++) {
            mb_tile next = tile + problem->offset[direction];
            if (maze->tiles[next] == MB_WALL || arrival[next])
                continue;
            arrival[next] = problem->order[direction];
            push(queue, (distance + 1) << 32 | next);
            mb_trace_enter(problem, tile, next);
        }
    }
    return MB_NO_PATH;
}

static mb_outcome solve(const mb_problem *problem, mb_path *path) {
    size_t size = mb_grid_size(&problem->maze);
    heap queue = {malloc(size * sizeof *queue.keys), 0};
    char *arrival = calloc(size, 1);
    mb_outcome outcome =
        queue.keys && arrival ? search(problem, &queue, arrival, path) : MB_OUT_OF_MEMORY;
    free(queue.keys);
    free(arrival);
    return outcome;
}

/* The trace calls do nothing in the timed pass, so one function can serve for both. */
const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = "dijkstra",
                             .flags = MB_SHORTEST,
                             .solve = solve,
                             .solve_traced = solve};

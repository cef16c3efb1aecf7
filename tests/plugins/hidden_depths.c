/* Ordinary searches whose depth a corridor to the goal does not show. HABIT picks the one that a
 * build exports. Each answers yes or no. */
#include <mazebench/solver.h>
#include <stdlib.h>

#define QUOTE(name) #name
#define NAME_OF(habit) QUOTE(habit)
#define REAL_CALL __attribute__((noinline))
#define KEEP_FRAME() __asm__ volatile("" ::: "memory") /* after a call, so that it is no jump */

enum {
    MARKED = 3,
    FIXED_SIDE = 100
};

static uint8_t *tiles;
static int32_t stride;

static mb_tile beside(mb_tile tile, int heading) {
    return tile + (int32_t[]){-stride, 1, stride, -1}[heading % 4];
}

static int is_free(mb_tile tile) {
    return tiles[tile] == MB_OPEN || tiles[tile] == MB_GOAL;
}

/* Breadth first, and so with no recursion. */
static mb_outcome reaches_goal(const mb_problem *problem) {
    size_t size = mb_grid_size(&problem->maze);
    mb_tile *queue = malloc(size * sizeof *queue);
    char *seen = calloc(size, 1);
    tiles = problem->maze.tiles;
    stride = (int32_t)problem->maze.stride;
    size_t head = 0, tail = 0;
    queue[tail++] = problem->maze.start;
    for (; head < tail && tiles[queue[head]] != MB_GOAL; head++)
        for (int heading = 0; heading < 4; heading++) {
            mb_tile next = beside(queue[head], heading);
            if (is_free(next) && !seen[next] && next != problem->maze.start) {
                seen[next] = 1;
                queue[tail++] = next;
            }
        }
    free(queue);
    free(seen);
    return head < tail ? MB_FOUND : MB_NO_PATH;
}

static REAL_CALL void fill_dead_end(mb_tile tile, mb_tile start) {
    if (tiles[tile] != MB_OPEN || tile == start)
        return;
    int exits = 0;
    for (int heading = 0; heading < 4; heading++)
        exits += is_free(beside(tile, heading));
    if (exits > 1)
        return;
    tiles[tile] = MARKED;
    for (int heading = 0; heading < 4; heading++)
        fill_dead_end(beside(tile, heading), start);
    KEEP_FRAME();
}

/* It fills only where there is a path. */
mb_outcome dead_ends(const mb_problem *problem, mb_path *path) {
    mb_outcome outcome = reaches_goal(problem);
    for (mb_tile tile = 0; tile < mb_grid_size(&problem->maze) && outcome == MB_FOUND; tile++)
        fill_dead_end(tile, problem->maze.start);
    return outcome;
}

/* One call for each step, so it holds the tiles of a dead end twice. */
static REAL_CALL void follow_wall(mb_tile tile, int heading, mb_tile start) {
    int turn = 1;
    while (turn > -3 && !is_free(beside(tile, heading + 4 + turn)))
        turn--;
    mb_tile next = beside(tile, heading + 4 + turn);
    if (turn > -3 && next != start && tiles[next] != MB_GOAL)
        follow_wall(next, (heading + 4 + turn) % 4, start);
    KEEP_FRAME();
}

mb_outcome right_hand(const mb_problem *problem, mb_path *path) {
    mb_outcome outcome = reaches_goal(problem);
    follow_wall(problem->maze.start, 2, problem->maze.start);
    return outcome;
}

static void flood(mb_tile tile);

static REAL_CALL void try_neighbour(mb_tile tile) {
    if (tiles[tile] == MB_OPEN)
        flood(tile);
    KEEP_FRAME();
}

static REAL_CALL void flood(mb_tile tile) {
    tiles[tile] = MARKED;
    for (int heading = 0; heading < 4; heading++)
        try_neighbour(beside(tile, heading));
    KEEP_FRAME();
}

/* Two calls for each tile. */
mb_outcome mutual(const mb_problem *problem, mb_path *path) {
    mb_outcome outcome = reaches_goal(problem);
    flood(problem->maze.start);
    return outcome;
}

static REAL_CALL void sink_island(const mb_maze *maze, uint32_t row, uint32_t col) {
    if (row >= maze->rows || col >= maze->cols || tiles[mb_tile_at(maze, row, col)] != MB_WALL)
        return;
    tiles[mb_tile_at(maze, row, col)] = MARKED;
    sink_island(maze, row, col + 1);
    sink_island(maze, row, col - 1);
    sink_island(maze, row + 1, col);
    sink_island(maze, row - 1, col);
    KEEP_FRAME();
}

/* It fills the walls, as one does that takes them for land. */
mb_outcome islands(const mb_problem *problem, mb_path *path) {
    mb_outcome outcome = reaches_goal(problem);
    sink_island(&problem->maze, 0, problem->maze.cols - 1);
    return outcome;
}

/* It avoids only the step back, which is enough in a maze without loops. */
static REAL_CALL void wander(mb_tile tile, mb_tile from) {
    for (int heading = 0; heading < 4; heading++)
        if (tiles[beside(tile, heading)] == MB_OPEN && beside(tile, heading) != from)
            wander(beside(tile, heading), tile);
    KEEP_FRAME();
}

mb_outcome never_marks(const mb_problem *problem, mb_path *path) {
    mb_outcome outcome = reaches_goal(problem);
    wander(problem->maze.start, MB_NO_TILE);
    return outcome;
}

mb_outcome idle(const mb_problem *problem, mb_path *path) {
    return MB_NO_PATH;
}

mb_outcome needs_border(const mb_problem *problem, mb_path *path) {
    const mb_maze *maze = &problem->maze;
    if (maze->tiles[mb_tile_at(maze, maze->rows / 2, 0)] != MB_WALL || maze->rows < 3)
        abort();
    return mutual(problem, path);
}

mb_outcome fixed_arrays(const mb_problem *problem, mb_path *path) {
    if (problem->maze.rows > FIXED_SIDE || problem->maze.cols > FIXED_SIDE)
        abort();
    return reaches_goal(problem);
}

mb_outcome last_row(const mb_problem *problem, mb_path *path) {
    const mb_maze *maze = &problem->maze;
    for (size_t i = 0; i < maze->goal_count; i++)
        maze->tiles[maze->goals[i]] = MB_OPEN;
    for (uint32_t col = 0; col < maze->cols; col++)
        if (maze->tiles[mb_tile_at(maze, maze->rows - 1, col)] == MB_OPEN)
            maze->tiles[mb_tile_at(maze, maze->rows - 1, col)] = MB_GOAL;
    return mutual(problem, path);
}

/* One call for each open tile that has no open neighbour, as a count of regions makes. An
 * optimiser turns the calls into a loop. */
static REAL_CALL void visit_lone_tiles(mb_tile tile, mb_tile end) {
    for (; tile < end; tile++) {
        int exits = 0;
        for (int heading = 0; heading < 4; heading++)
            exits += is_free(beside(tile, heading));
        if (is_free(tile) && exits == 0)
            break;
    }
    if (tile < end)
        visit_lone_tiles(tile + 1, end);
}

mb_outcome lone_tiles(const mb_problem *problem, mb_path *path) {
    const mb_maze *maze = &problem->maze;
    mb_outcome outcome = reaches_goal(problem);
    visit_lone_tiles(mb_tile_at(maze, 0, 0), mb_tile_at(maze, maze->rows - 1, maze->cols));
    return outcome;
}

static REAL_CALL void descend(uint32_t levels) {
    if (levels > 0)
        descend(levels - 1);
    KEEP_FRAME();
}

/* Ten calls for each row, however few the columns are. */
mb_outcome by_rows(const mb_problem *problem, mb_path *path) {
    descend(10 * problem->maze.rows);
    return reaches_goal(problem);
}

/* It goes deep only from a start that is far from the border, which no drawn shape has. */
mb_outcome inner_start(const mb_problem *problem, mb_path *path) {
    const mb_maze *maze = &problem->maze;
    uint32_t row = mb_row_of(maze, maze->start);
    if (row > maze->rows / 4 && row < maze->rows - maze->rows / 4)
        descend(maze->rows * maze->cols);
    return reaches_goal(problem);
}

static int count_walls_from(mb_tile tile, mb_tile end, int count) {
    if (tile == end)
        return count;
    return count_walls_from(tile + 1, end, count + (tiles[tile] == MB_WALL));
}

/* One call for each tile of the grid, unless the compiler makes a loop of them. */
mb_outcome tail_scan(const mb_problem *problem, mb_path *path) {
    mb_outcome outcome = reaches_goal(problem);
    int walls = count_walls_from(0, (mb_tile)mb_grid_size(&problem->maze), 0);
    return walls > 0 ? outcome : MB_NO_PATH;
}

mb_outcome in_prepare(const mb_problem *problem, mb_path *path) {
    return reaches_goal(problem);
}

static void *prepare(const mb_problem *problem) {
    if (HABIT == in_prepare) /* NOLINT(misc-redundant-expression): --cflags sets HABIT */
        mutual(problem, NULL);
    return &tiles;
}

const mb_solver mb_plugin = {.interface_version = MB_SOLVER_INTERFACE,
                             .name = NAME_OF(HABIT),
                             .flags = MB_RECURSIVE,
                             .solve = HABIT,
                             .prepare = prepare};

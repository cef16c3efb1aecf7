/* The registry of generators, and the steps round the carving that all mazes share: the entrance,
 * the exit, cycles and orientation. */
#include "gen/cycles.h"
#include "gen/turning.h"
#include "src/fail.h"
#include "src/grid.h"

typedef struct {
    mb_generator info; /* first, so that a pointer to this field points to the row */
    carve_fn *carve;
} registry_row;

#define PERFECT .takes_cycles = true, .perfect = true, .seeded = true

static const registry_row registry[] = {
    {.info = {.name = "backtracker", .summary = "depth first: long winding corridors", PERFECT},
     .carve = carve_backtracker},
    {.info = {.name = "hunt-and-kill",
              .summary = "random walks, each begun beside the last",
              PERFECT},
     .carve = carve_hunt_and_kill},
    {.info = {.name = "prim", .summary = "a random frontier cell: short radial branches", PERFECT},
     .carve = carve_prim},
    {.info = {.name = "kruskal", .summary = "walls opened in random order", PERFECT},
     .carve = carve_kruskal},
    {.info = {.name = "wilson", .summary = "uniform, by loop-erased walks", PERFECT},
     .carve = carve_wilson},
    {.info = {.name = "aldous-broder", .summary = "uniform, by one long random walk", PERFECT},
     .carve = carve_aldous_broder},
    {.info = {.name = "eller", .summary = "one row at a time", PERFECT}, .carve = carve_eller},
    {.info = {.name = "sidewinder", .summary = "runs along each row that open upwards", PERFECT},
     .carve = carve_sidewinder},
    {.info = {.name = "binary-tree", .summary = "up or right from every cell", PERFECT},
     .carve = carve_binary_tree},
    {.info = {.name = "division", .summary = "rooms cut in two: long straight walls", PERFECT},
     .carve = carve_division},
    {.info = {.name = "growing-tree",
              .summary = "from the newest cell or a random one",
              .parameter = "newest",
              .parameter_default = 0.5,
              PERFECT},
     .carve = carve_growing_tree},
    {.info = {.name = "serpentine",
              .summary = "one long corridor",
              .takes_cycles = true,
              .perfect = true},
     .carve = carve_serpentine},
    {.info = {.name = "open", .summary = "no inner walls", .takes_cycles = true},
     .carve = carve_open},
    {.info = {.name = "percolation",
              .summary = "tiles open at random; may have no path",
              .parameter = "open",
              .parameter_default = 0.6,
              .seeded = true},
     .carve = carve_percolation},
    {.info = {.name = "room", .summary = "no inner walls, and the exit walled off: no path"},
     .carve = carve_room},
};

/* Each stage has its own random stream, so cycles are added to the same maze that the seed gives
 * without cycles. */
enum {
    CARVE_STREAM = 1,
    BRAID_STREAM = 2,
    LOOPS_STREAM = 3
};

const mb_generator *mb_generator_at(size_t index) {
    return index < COUNT_OF(registry) ? &registry[index].info : NULL;
}

/* The start is above the first cell, and the goal below the last. On an even side the last wall is
 * two tiles thick, and the exit runs through both. */
static void cut_entrance_and_exit(canvas cells, mb_maze *maze) {
    maze->start = mb_tile_at(maze, 0, 1);
    maze->tiles[maze->start] = MB_OPEN;
    mb_tile last_cell = cell_at(cells, cells.rows - 1, cells.cols - 1);
    uint32_t wall_thickness = maze->rows % 2 == 0 ? 2 : 1;
    open_line(cells, last_cell + cells.stride, cells.stride, wall_thickness);
}

/* Carves the maze, cuts its entrance and exit, and adds cycles. Returns false if memory ran out. */
static bool carve(const mb_family *family, uint64_t seed, const mb_progress *progress,
                  mb_maze *maze) {
    canvas cells = {.tiles = maze->tiles,
                    .stride = (int32_t)maze->stride,
                    .rows = (maze->rows - 1) / 2,
                    .cols = (maze->cols - 1) / 2,
                    .parameter = family->parameter,
                    .progress = progress};
    const registry_row *row = (const registry_row *)family->generator;
    if (!row->carve(cells, pcg32_seeded(seed, CARVE_STREAM)))
        return false;
    cut_entrance_and_exit(cells, maze);
    if (family->braid > 0 && !braid(cells, family->braid, pcg32_seeded(seed, BRAID_STREAM)))
        return false;
    if (family->loops > 0)
        add_loops(cells, family->loops, pcg32_seeded(seed, LOOPS_STREAM));
    uint32_t exit_col = 2 * cells.cols - 1;
    return mb_maze_add_goal(maze, maze->rows - 1, exit_col, NULL) == MB_OK;
}

mb_status mb_generate(const char *family, uint32_t rows, uint32_t cols, uint64_t seed,
                      const mb_progress *progress, mb_maze *maze, mb_error *error) {
    *maze = (mb_maze){0};
    mb_family parsed;
    mb_status status = mb_family_parse(family, &parsed, error);
    if (status != MB_OK)
        return status;
    if (rows < 3 || cols < 3)
        return BAD_INPUT(error, "the size %ux%u is too small: the minimum is 3x3", rows, cols);
    status = check_size(rows, cols, error);
    if (status != MB_OK)
        return status;
    unsigned orientation = is_turned(parsed.name) ? seed % ORIENTATION_COUNT : 0;
    status = orientation & TRANSPOSED ? mb_maze_create(cols, rows, maze, error)
                                      : mb_maze_create(rows, cols, maze, error);
    if (status != MB_OK)
        return status;
    if (!carve(&parsed, seed, progress, maze) || (orientation && !turn_maze(maze, orientation))) {
        mb_maze_free(maze);
        return NO_MEMORY(error);
    }
    return MB_OK;
}
